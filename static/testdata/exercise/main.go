// Exercise uses the parts of Go's runtime that read return addresses and
// function tables, and ends in a panic.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
)

type link struct {
	value int
	next  *link
}

// descend grows the stack, and collects while only its frames hold the links.
func descend(depth int, previous *link) (sum int) {
	here := &link{depth, previous}
	if depth > 0 {
		return descend(depth-1, here) + here.value
	}
	runtime.GC()
	for l := here; l != nil; l = l.next {
		sum += l.value
	}
	return sum
}

// squares is pulled, so each turn of its loop unwinds and resumes a stack.
func squares(yield func(int) bool) {
	for i := 0; yield(i * i); i++ {
		runtime.Gosched()
	}
}

func recovered(fail func()) (reason any) {
	for range 2 { // Defers in a loop resume at an address from the function's table.
		defer func() {
			runtime.GC() // It walks the frame that failed.
			if r := recover(); r != nil {
				reason = r
			}
		}()
	}
	fail()
	return nil
}

func (l link) String() string { return fmt.Sprint(l.value) }

// collecting is called through reflect, whose frames the collector knows by name.
func collecting(args []reflect.Value) []reflect.Value {
	runtime.GC()
	return args
}

// The compiler cannot tell what this holds, so a call goes through the wrapper that checks for nil.
var nothing fmt.Stringer = (*link)(nil)

func main() {
	fmt.Println(descend(1000, nil))

	next, stop := iter.Pull(squares)
	for range 4 {
		square, _ := next()
		fmt.Println(square)
	}
	stop()

	var none *link
	var empty []int
	fmt.Println(recovered(func() { none.value++ }))
	fmt.Println(recovered(func() { empty[3]++ }))
	fmt.Println(recovered(func() { _ = nothing.String() }))

	same := reflect.MakeFunc(reflect.TypeFor[func(*link) *link](), collecting).Interface().(func(*link) *link)
	fmt.Println(same(&link{value: 7}))
	panic("the end")
}
