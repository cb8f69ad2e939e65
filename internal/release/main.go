// Release packs dxplay for every system, and its site for static hosts, into
// dist/release. Run it with ./build.sh release, which builds the site first.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	outDir  = "dist/release"
	siteDir = "static/dist"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: release VERSION")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string) error {
	if err := errors.Join(os.RemoveAll(outDir), os.MkdirAll(outDir, 0o755)); err != nil {
		return err
	}
	archives := map[string]func(dir string) error{"site.zip": copySite}
	for _, system := range []string{"windows", "darwin", "linux"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name := strings.Replace(system, "darwin", "macos", 1) + "-" + arch + ".tar.gz"
			if system == "windows" {
				name = strings.Replace(name, ".tar.gz", ".zip", 1)
			}
			archives[name] = func(dir string) error { return compile(dir, version, system, arch) }
		}
	}
	var sums strings.Builder
	for _, suffix := range slices.Sorted(maps.Keys(archives)) {
		target, _, _ := strings.Cut(suffix, ".")
		name := "dxplay-" + version + "-"
		sum, err := pack(name+suffix, name+target, archives[suffix])
		if err != nil {
			return fmt.Errorf("%s: %w", suffix, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sum, name+suffix)
		fmt.Println(filepath.Join(outDir, name+suffix))
	}
	return os.WriteFile(filepath.Join(outDir, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func compile(dir, version, system, arch string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", dir, "./cmd/dxplay")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	build.Stderr = os.Stderr
	return errors.Join(build.Run(), os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
		copyFiles(dir, "README.md", "CONTRIBUTING.md", "LICENSE", siteDir+"/notices.txt"))
}

func copySite(dir string) error {
	return errors.Join(os.CopyFS(filepath.Join(dir, "assets"), os.DirFS(siteDir+"/assets")),
		copyFiles(dir, "LICENSE", siteDir+"/index.html", siteDir+"/service-worker.js", siteDir+"/notices.txt"))
}

func copyFiles(dir string, paths ...string) error {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(path)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// pack makes an archive that unpacks to one folder, and returns its checksum.
func pack(name, folder string, fill func(dir string) error) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "dxplay-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	dir := filepath.Join(scratch, folder)
	if err := errors.Join(os.Mkdir(dir, 0o755), fill(dir)); err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(outDir, name))
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	err = errors.Join(writeArchive(io.MultiWriter(file, sum), name, os.DirFS(scratch)), file.Close())
	return sum.Sum(nil), err
}

func writeArchive(w io.Writer, name string, files fs.FS) error {
	if strings.HasSuffix(name, ".zip") {
		archive := zip.NewWriter(w)
		return errors.Join(archive.AddFS(files), archive.Close())
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
