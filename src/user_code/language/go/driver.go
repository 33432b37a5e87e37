// Plays games on a pasted type. The protocol is described in class/protocol.rs.
//
// It shares a package with the solution, so every name here, imports too, starts with "tttJudge".
package main

import (
	tttJudgeBufio "bufio"
	tttJudgeFmt "fmt"
	tttJudgeIo "io"
	tttJudgeLog "log"
	tttJudgeOs "os"
	tttJudgeReflect "reflect"
	tttJudgeDebug "runtime/debug"
	tttJudgeStrconv "strconv"
	tttJudgeStrings "strings"
	tttJudgeTime "time"
)

// A tttJudgeGame answers a row, a column and a player.
type tttJudgeGame func(mark []int) interface{}

var tttJudgeAnswers = tttJudgeOs.NewFile(3, "answers")
var tttJudgeRequests = tttJudgeBufio.NewReader(tttJudgeOs.NewFile(4, "requests"))

// This runs before any of the solution's own variables is set.
var tttJudgeIsMuted = func() bool {
	tttJudgeAnswers.WriteString("\x06")
	mode, _ := tttJudgeRequests.ReadString('\n')
	isMuted := mode == "1\n"
	if isMuted {
		// Given this writer, log formats nothing.
		tttJudgeLog.SetOutput(tttJudgeIo.Discard)
	}
	return isMuted
}()

var tttJudgeStreams = [2]tttJudgeIo.Writer{tttJudgeOs.Stdout, tttJudgeOs.Stderr}

func tttJudgeSkips(writer tttJudgeIo.Writer) bool {
	return tttJudgeIsMuted && (writer == tttJudgeStreams[0] || writer == tttJudgeStreams[1])
}

// The solution's calls of fmt come here.
type tttJudgePrinter struct{}

// It is given the function that it stands in for, so that the compiler still checks that name.
func tttJudgeInPlaceOf(interface{}) tttJudgePrinter {
	return tttJudgePrinter{}
}

func (printer tttJudgePrinter) Fprint(writer tttJudgeIo.Writer, values ...interface{}) (int, error) {
	if tttJudgeSkips(writer) {
		return 0, nil
	}
	return tttJudgeFmt.Fprint(writer, values...)
}

func (printer tttJudgePrinter) Fprintln(writer tttJudgeIo.Writer, values ...interface{}) (int, error) {
	if tttJudgeSkips(writer) {
		return 0, nil
	}
	return tttJudgeFmt.Fprintln(writer, values...)
}

func (printer tttJudgePrinter) Fprintf(writer tttJudgeIo.Writer, format string, values ...interface{}) (int, error) {
	if tttJudgeSkips(writer) {
		return 0, nil
	}
	return tttJudgeFmt.Fprintf(writer, format, values...)
}

func (printer tttJudgePrinter) Print(values ...interface{}) (int, error) {
	return printer.Fprint(tttJudgeOs.Stdout, values...)
}

func (printer tttJudgePrinter) Println(values ...interface{}) (int, error) {
	return printer.Fprintln(tttJudgeOs.Stdout, values...)
}

func (printer tttJudgePrinter) Printf(format string, values ...interface{}) (int, error) {
	return printer.Fprintf(tttJudgeOs.Stdout, format, values...)
}

func tttJudgeShow(value interface{}) string {
	switch number := tttJudgeReflect.ValueOf(value); {
	case number.CanInt():
		return tttJudgeStrconv.FormatInt(number.Int(), 10)
	case number.CanUint():
		return tttJudgeStrconv.FormatUint(number.Uint(), 10)
	case number.CanFloat():
		return tttJudgeFmt.Sprintf("%f", value)
	}
	return tttJudgeFmt.Sprintf("%#v", value)
}

func tttJudgePlay(game tttJudgeGame, moves []int, results []interface{}) []interface{} {
	for ; len(moves) > 0; moves = moves[3:] {
		results = append(results, game(moves))
	}
	return results
}

func tttJudgeTimeGame(game tttJudgeGame, moves []int, from int, to int) string {
	results := tttJudgePlay(game, moves[:3*from], make([]interface{}, 0, len(moves)/3))
	started := tttJudgeTime.Now()
	results = tttJudgePlay(game, moves[3*from:3*to], results)
	taken := tttJudgeTime.Since(started)
	var reply tttJudgeStrings.Builder
	for _, result := range tttJudgePlay(game, moves[3*to:], results) {
		reply.WriteString(tttJudgeShow(result) + "\n")
	}
	return tttJudgeFmt.Sprintf("%s\x15nanoseconds\n%d", reply.String(), taken.Nanoseconds())
}

// tttJudgeServe plays one game, and returns what is left to say of it.
func tttJudgeServe(request []int) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			text := tttJudgeFmt.Sprintf("panic: %v\n\n%s", cause, tttJudgeDebug.Stack())
			reply = "\x15threw\n" + tttJudgeStrings.NewReplacer("\x06", " ", "\x15", " ").Replace(text)
		}
	}()
	n, from, to, moves := request[0], request[1], request[2], request[3:]
	game := tttJudgeNew(n)
	tttJudgeAnswers.WriteString("\n")
	if to > 0 {
		return tttJudgeTimeGame(game, moves, from, to)
	}
	for ; len(moves) > 0; moves = moves[3:] {
		tttJudgeAnswers.WriteString(tttJudgeShow(game(moves)) + "\n")
	}
	return ""
}

func main() {
	// By default, endless recursion would reach the memory limit before the end of the stack.
	tttJudgeDebug.SetMaxStack(8 << 20)
	tttJudgeAnswers.WriteString("\x06")
	for {
		line, err := tttJudgeRequests.ReadString('\n')
		if err != nil {
			return
		}
		var request []int
		for _, word := range tttJudgeStrings.Fields(line) {
			number, _ := tttJudgeStrconv.Atoi(word)
			request = append(request, number)
		}
		tttJudgeAnswers.WriteString(tttJudgeServe(request) + "\x06")
	}
}
