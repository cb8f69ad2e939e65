package codec

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/schema"
)

// checkGenerated compares a page of the docs with what it should be, or with -update rewrites it.
func checkGenerated(t *testing.T, name, want string) {
	t.Helper()
	path := "../docs/" + name
	if flag.Lookup("update").Value.String() == "true" {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/%s is out of date; run go test ./codec -run Reference -update", name)
	}
}

func TestFieldReference(t *testing.T) {
	var page strings.Builder
	page.WriteString(`# Field reference

Every key of the YAML, generated from the code that parses it by ` + "`go test ./codec -run Reference -update`" + `.
[yaml.md](yaml.md) teaches the dialect. A key marked * is one that LLVM 22 does not have. An enum also
takes a number.
`)
	writeSection(&page, schema.Survey((&container.Container{}).Describe()).Root)
	checkGenerated(t, "fields.md", page.String())
}

func writeSection(page *strings.Builder, record *schema.Field) {
	title := strings.TrimPrefix(strings.ReplaceAll(record.Path(), "[0]", "[]"), "Parts[].")
	fmt.Fprintf(page, "\n## %s\n\n| Key | Type | Default | Meaning |\n|---|---|---|---|\n", cmp.Or(title, "The document"))
	var nested []*schema.Field
	for _, f := range record.Keys() {
		key, meaning := "`"+f.Key+"`", f.Doc
		if f.Is(schema.Extension | schema.Implied) {
			key += " *"
		}
		if f.Condition != "" {
			meaning += " Needs " + f.Condition + "."
		}
		if names := f.Names(); names != nil && f.Value.Type() != "flag" && f.Value.Type() != "string" {
			meaning += " Takes " + listNames(f, names) + "."
		}
		fallback := f.Default()
		if f.Is(schema.Required) {
			fallback = "required"
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", key, f.Value.Type(), fallback, meaning)
		if f.IsList() {
			f = f.Children[0]
		}
		if f.IsMapping() {
			nested = append(nested, f)
		}
	}
	for _, f := range nested {
		writeSection(page, f)
	}
}

func listNames(f *schema.Field, names []schema.Name) string {
	words := make([]string, len(names))
	for i, name := range names {
		if words[i] = "`" + name.Name + "`"; f.IsEnum() {
			words[i] += fmt.Sprintf(" %d", name.Value)
		}
	}
	return strings.Join(words, ", ")
}

func TestRuleReference(t *testing.T) {
	var page strings.Builder
	page.WriteString(`# Rules

What ` + "`check`" + `, the Problems tab and ` + "`encode`" + ` look for, generated from the code by
` + "`go test ./codec -run Reference -update`" + `. Each entry says what holds in a sound file, and who objects
otherwise. The names are stable.

The rules judge the container around a program. They do not validate the program itself, so a file that
breaks none can still be refused. Those that start with ` + "`link-`" + ` need ` + "`check --together`" + `, or companion
files in the page.

| Rule | Level | What should hold | Source |
|---|---|---|---|
`)
	docs := ruleComments(t)
	for _, rule := range slices.SortedFunc(slices.Values(rules.All), func(a, b *rules.Rule) int { return cmp.Compare(a.Name, b.Name) }) {
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", rule.Name, Level(rule.Level), docs[rule], rule.Source)
	}
	checkGenerated(t, "rules.md", page.String())
}

// ruleComments reads the comment above each rule, in the order in which Go declares them.
func ruleComments(t *testing.T) map[*rules.Rule]string {
	t.Helper()
	comments := map[*rules.Rule]string{}
	paths, _ := filepath.Glob("internal/rules/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		ast.PreorderStack(file, nil, func(n ast.Node, above []ast.Node) bool {
			name, ok := nameOfRule(n)
			if !ok {
				return true
			}
			rule := rules.All[len(comments)]
			comment := cmp.Or(n.(*ast.ValueSpec).Doc, above[len(above)-1].(*ast.GenDecl).Doc).Text()
			if literal, ok := name.(*ast.BasicLit); comment == "" || ok && literal.Value != strconv.Quote(rule.Name) {
				t.Fatalf("%s: found no comment for %s", path, rule.Name)
			}
			comments[rule] = strings.Join(strings.Fields(comment), " ")
			return false
		})
	}
	if len(comments) != len(rules.All) {
		t.Fatalf("found comments for %d of %d rules", len(comments), len(rules.All))
	}
	return comments
}

func nameOfRule(n ast.Node) (name ast.Expr, ok bool) {
	if spec, ok := n.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
		if call, ok := spec.Values[0].(*ast.CallExpr); ok {
			if callee, ok := call.Fun.(*ast.Ident); ok && (callee.Name == "warning" || callee.Name == "note") {
				return call.Args[0], true
			}
		}
	}
	return nil, false
}
