// Takes the place of Go's own print and println, so that they can be muted too.
package main

func print(values ...interface{}) {
	// One at a time, since fmt would put a space between two numbers.
	for _, value := range values {
		tttJudgePrinter{}.Fprint(tttJudgeStreams[1], value)
	}
}

func println(values ...interface{}) {
	tttJudgePrinter{}.Fprintln(tttJudgeStreams[1], values...)
}
