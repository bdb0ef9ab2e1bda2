// Tangle takes every kind of jump that Go has, and stops and resumes in the middle of them.
package main

import "runtime"

type list struct {
	next *list
	n    int
}

// deep outgrows its stack, which the runtime then moves, pointers and all.
func deep(depth int, above *list) (sum int) {
	here := list{above, depth}
	for i := range 3 {
		if i == 1 && depth > 0 {
			sum += deep(depth-1, &here)
		} else if depth == 0 {
			runtime.GC()
		}
		sum += here.next.n % 7
	}
	return sum
}

func knot(n int) (steps int) {
	if n%2 == 0 {
		goto middle
	}
top:
	n = 3*n + 1
	runtime.Gosched()
middle:
	for steps++; n%2 == 0; n /= 2 {
		switch {
		case n%5 == 0:
			continue
		case n%64 == 0:
			n /= 4
			goto middle
		}
		steps++
	}
	if n > 1 {
		goto top
	}
	return steps
}

func fail(kind int) (message string) {
	for range 2 {
		defer func() {
			if err, ok := recover().(error); ok {
				runtime.GC()
				message += err.Error()
			}
		}()
	}
	var nowhere *list
	switch kind {
	case 0:
		return string(rune(nowhere.n))
	case 1:
		return []string{"a"}[kind]
	}
	return string(rune(1 / (kind - 2)))
}

func main() {
	results := make(chan int)
	for worker := range 3 {
		go func() {
			for n := 1; n < 200; n++ {
				results <- knot(n + worker)
			}
		}()
	}
	var kept *list
	sum := 0
	for range 3 * 199 {
		kept = &list{kept, <-results}
	}
	for runtime.GC(); kept != nil; kept = kept.next {
		sum += kept.n
	}
	println(sum, deep(1000, &list{}), fail(0), fail(1), fail(2))
}
