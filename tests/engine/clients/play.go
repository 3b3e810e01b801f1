// Plays a game with the types that quicktype wrote, and prints its record.
// The arguments are the engine's command.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
)

type params map[string]any

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	engine := exec.Command(os.Args[1], os.Args[2:]...)
	in, _ := engine.StdinPipe()
	out, _ := engine.StdoutPipe()
	check(engine.Start())
	defer in.Close()
	requests, replies := json.NewEncoder(in), json.NewDecoder(out)

	call := func(method string, sent params, result any) {
		check(requests.Encode(params{"jsonrpc": "2.0", "id": 1, "method": method, "params": sent}))
		var reply struct {
			Result json.RawMessage
			Error  *struct{ Message string }
		}
		check(replies.Decode(&reply))
		if reply.Error != nil {
			log.Fatal(method, ": ", reply.Error.Message)
		}
		check(json.Unmarshal(reply.Result, result))
	}

	var status GameStatus
	var rules Rules
	call("rules.read", params{"toml": "rounds = 2\nstickers = 'house'"}, &rules)
	call("game.start", params{"players": 3, "seed": "7", "rules": rules}, &status)
	for status.Result == nil {
		var view View
		seat := status.ToAct[0]
		call("game.view", params{"game": status.Game, "seat": seat}, &view)
		// Seat 0 takes its first action and the others their last, so that each kind is sent.
		action := view.LegalActions[len(view.LegalActions)-1].Action
		if seat == 0 {
			action = view.LegalActions[0].Action
		}
		call("game.move", params{"game": status.Game, "action": action, "turn": status.Turn}, &status)
	}
	var record string
	call("game.save", params{"game": status.Game}, &record)
	fmt.Print(record)
}
