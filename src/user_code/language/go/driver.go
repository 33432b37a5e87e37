// Plays games on a pasted type. The protocol is described in class/protocol.rs.
//
// It shares a package with the solution, so every name here, imports too, starts with "judge".
package main

import (
	judgebufio "bufio"
	judgefmt "fmt"
	judgeio "io"
	judgeos "os"
	judgereflect "reflect"
	judgedebug "runtime/debug"
	judgestrconv "strconv"
	judgestrings "strings"
	judgetime "time"
)

// A judgeGame answers a row, a column and a player.
type judgeGame func(mark []int) interface{}

var judgeAnswers = judgeos.NewFile(3, "answers")
var judgeRequests = judgebufio.NewReader(judgeos.NewFile(4, "requests"))

// This runs before any of the solution's own variables is set.
var judgeIsMuted = func() bool {
	judgeAnswers.WriteString("\x06")
	mode, _ := judgeRequests.ReadString('\n')
	return mode == "1\n"
}()

var judgeStreams = [2]judgeio.Writer{judgeos.Stdout, judgeos.Stderr}

func judgeSkips(writer judgeio.Writer) bool {
	return judgeIsMuted && (writer == judgeStreams[0] || writer == judgeStreams[1])
}

// The solution's calls of fmt come here.

func judgeFprint(writer judgeio.Writer, values ...interface{}) (int, error) {
	if judgeSkips(writer) {
		return 0, nil
	}
	return judgefmt.Fprint(writer, values...)
}

func judgeFprintln(writer judgeio.Writer, values ...interface{}) (int, error) {
	if judgeSkips(writer) {
		return 0, nil
	}
	return judgefmt.Fprintln(writer, values...)
}

func judgeFprintf(writer judgeio.Writer, format string, values ...interface{}) (int, error) {
	if judgeSkips(writer) {
		return 0, nil
	}
	return judgefmt.Fprintf(writer, format, values...)
}

func judgePrint(values ...interface{}) (int, error) {
	return judgeFprint(judgeos.Stdout, values...)
}

func judgePrintln(values ...interface{}) (int, error) {
	return judgeFprintln(judgeos.Stdout, values...)
}

func judgePrintf(format string, values ...interface{}) (int, error) {
	return judgeFprintf(judgeos.Stdout, format, values...)
}

func judgeShow(value interface{}) string {
	switch number := judgereflect.ValueOf(value); {
	case number.CanInt():
		return judgestrconv.FormatInt(number.Int(), 10)
	case number.CanUint():
		return judgestrconv.FormatUint(number.Uint(), 10)
	case number.CanFloat():
		return judgefmt.Sprintf("%f", value)
	}
	return judgefmt.Sprintf("%#v", value)
}

func judgePlay(game judgeGame, moves []int, results []interface{}) []interface{} {
	for ; len(moves) > 0; moves = moves[3:] {
		results = append(results, game(moves))
	}
	return results
}

func judgeTimeGame(game judgeGame, moves []int, from int, to int) string {
	results := judgePlay(game, moves[:3*from], make([]interface{}, 0, len(moves)/3))
	started := judgetime.Now()
	results = judgePlay(game, moves[3*from:3*to], results)
	taken := judgetime.Since(started)
	var reply judgestrings.Builder
	for _, result := range judgePlay(game, moves[3*to:], results) {
		reply.WriteString(judgeShow(result) + "\n")
	}
	return judgefmt.Sprintf("%s\x15nanoseconds\n%d", reply.String(), taken.Nanoseconds())
}

// judgeServe plays one game, and returns what is left to say of it.
func judgeServe(request []int) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			text := judgefmt.Sprintf("panic: %v\n\n%s", cause, judgedebug.Stack())
			reply = "\x15threw\n" + judgestrings.NewReplacer("\x06", " ", "\x15", " ").Replace(text)
		}
	}()
	n, from, to, moves := request[0], request[1], request[2], request[3:]
	game := judgeNew(n)
	judgeAnswers.WriteString("\n")
	if to > 0 {
		return judgeTimeGame(game, moves, from, to)
	}
	for ; len(moves) > 0; moves = moves[3:] {
		judgeAnswers.WriteString(judgeShow(game(moves)) + "\n")
	}
	return ""
}

func main() {
	// By default, endless recursion would reach the memory limit before the end of the stack.
	judgedebug.SetMaxStack(8 << 20)
	judgeAnswers.WriteString("\x06")
	for {
		line, err := judgeRequests.ReadString('\n')
		if err != nil {
			return
		}
		var request []int
		for _, word := range judgestrings.Fields(line) {
			number, _ := judgestrconv.Atoi(word)
			request = append(request, number)
		}
		judgeAnswers.WriteString(judgeServe(request) + "\x06")
	}
}
