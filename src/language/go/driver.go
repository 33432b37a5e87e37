// Plays games on a pasted type. The protocol is described in class/session.rs.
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

const judgeHeader = 4

// This runs before any of the solution's own variables is set.
var judgeAnswers = func() *judgeos.File {
	answers := judgeos.NewFile(3, "answers")
	answers.WriteString("\x02")
	return answers
}()

var judgeIsMuted bool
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

func judgeCountWins(game judgeGame, moves []int) (wins int) {
	for ; len(moves) > 0; moves = moves[3:] {
		if !judgereflect.ValueOf(game(moves)).IsZero() {
			wins++
		}
	}
	return wins
}

func judgeTimeGame(game judgeGame, moves []int, untimed int) string {
	last := len(moves) - 3
	wrong := judgeCountWins(game, moves[:3*untimed])
	started := judgetime.Now()
	wrong += judgeCountWins(game, moves[3*untimed:last])
	taken := judgetime.Since(started)
	if judgeShow(game(moves[last:])) != judgeShow(moves[last+2]) {
		wrong++
	}
	return judgefmt.Sprintln(taken.Nanoseconds(), wrong)
}

// judgeServe returns what is left to say of a request.
func judgeServe(game *judgeGame, request []int) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			text := judgefmt.Sprintf("panic: %v\n\n%s", cause, judgedebug.Stack())
			reply = "\x15t" + judgestrings.NewReplacer("\x06", " ", "\x15", " ").Replace(text)
		}
	}()
	n, untimed, moves := request[0], request[3], request[judgeHeader:]
	judgeIsMuted = request[1] == 0
	if untimed > 0 {
		return judgeTimeGame(judgeNew(n), moves, untimed)
	}
	if n > 0 {
		*game = judgeNew(n)
		judgeAnswers.WriteString("\n")
	}
	for ; len(moves) > 0; moves = moves[3:] {
		judgeAnswers.WriteString(judgeShow((*game)(moves)) + "\n")
	}
	if request[2] == 1 {
		*game = nil
	}
	return ""
}

func main() {
	// By default, endless recursion would reach the memory limit before the end of the stack.
	judgedebug.SetMaxStack(8 << 20)
	requests := judgebufio.NewScanner(judgeos.NewFile(4, "requests"))
	requests.Buffer(nil, 1<<20)
	var game judgeGame
	judgeAnswers.WriteString("\x06")
	for requests.Scan() {
		var request []int
		for _, word := range judgestrings.Fields(requests.Text()) {
			number, _ := judgestrconv.Atoi(word)
			request = append(request, number)
		}
		judgeAnswers.WriteString(judgeServe(&game, request) + "\x06")
	}
}
