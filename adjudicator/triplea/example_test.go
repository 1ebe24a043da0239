package triplea_test

import (
	"fmt"
	"io/fs"
	"log"
	"os"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea"
)

func Example() {
	game, err := triplea.Convert(os.DirFS("testdata/straits"), "map/games/straits.xml", "")
	if err != nil {
		log.Fatal(err)
	}
	library := adjudicator.NewLibrary(nil)
	game, err = game.WithOverlay("league.yaml", []byte("title: League Straits"), func(files fs.FS, name string) error {
		_, err := library.ReadScenario(files, name)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	scenario, err := library.ReadScenario(game.Files())
	if err != nil {
		log.Fatal(err)
	}
	about := scenario.Describe()
	fmt.Println(about.Title, about.Seats, len(game.Unsupported))
	// Output: League Straits [russians sea-league highlanders] 0
}
