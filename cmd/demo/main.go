// Demo plays a short evening between two copies of the game on loopback, tells it and saves pictures. It needs no
// display: demo evening BINARY FOLDER. With "shots" for "evening", it takes the pictures for the docs in a window, and
// with "run-shots", only those of a run. With "floors", it pictures twelve generated floors, and with "factory", the burger line.
package main

import (
	"fmt"
	"os"
)

// failure carries a reason out through the deferred clean-up.
type failure string

func fail(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

func check(err error) {
	if err != nil {
		fail("%v", err)
	}
}

func main() {
	defer func() {
		if why := recover(); why != nil {
			fmt.Fprintln(os.Stderr, "demo:", why)
			os.Exit(1)
		}
	}()
	scripts := map[string]func(binary, data, folder string){"evening": evening, "shots": shots, "run-shots": runShots, "floors": floors, "factory": factoryShot}
	if len(os.Args) != 4 || scripts[os.Args[1]] == nil {
		fail("write it as: demo evening|shots|run-shots|floors|factory BINARY FOLDER")
	}
	data, err := os.MkdirTemp("", "nightcap-demo")
	if err == nil {
		defer os.RemoveAll(data)
		err = os.MkdirAll(os.Args[3], 0o777)
	}
	check(err)
	scripts[os.Args[1]](os.Args[2], data, os.Args[3])
}
