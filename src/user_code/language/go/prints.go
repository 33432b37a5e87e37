// In a muted process, these take the place of Go's own print and println.
package main

func print(...interface{}) {}

func println(...interface{}) {}
