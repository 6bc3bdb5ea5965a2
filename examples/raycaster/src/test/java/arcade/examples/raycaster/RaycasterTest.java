package arcade.examples.raycaster;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Bitmap;
import arcade.api.Button;
import arcade.examples.raycaster.Crypt.Tile;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Routes;
import arcade.testing.GameTester;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaycasterTest {
    @Test
    void aWallStopsThePlayerAndAGemFeedsTheTorchOnce() {
        Crypt crypt = new Crypt("#####\n#>.*#\n#####");
        crypt.torch = 200;
        for (int i = 0; i < 100; i++) {
            crypt.step(1, 0, 0);
        }
        assertThat(crypt.x).isBetween(3.69, 3.75);
        assertThat(crypt.torch).isEqualTo(100 + Crypt.GEM_FUEL);
    }

    @Test
    void aGemShowsAheadButNotThroughAWall() {
        assertThat(view("######\n#>.*.#\n######")).isNotEqualTo(view("######\n#>...#\n######"));
        assertThat(view("######\n#>.=*#\n######")).isEqualTo(view("######\n#>.=.#\n######"));
    }

    @Test
    void walkingAheadScoresAGemAndTheRunEndsWithTheTorch() {
        Raycaster plugin = new Raycaster();
        try (GameTester game = GameTester.of(plugin)) {
            assertThat(game.press(Button.UP).step(90).texts()).contains("SCORE 100", "GEMS LEFT 11");

            Game.playing(plugin).crypt.torch = 5;
            assertThat(game.step(5).isOver()).isTrue();
            assertThat(game.score()).isEqualTo(100);
            assertThat(game.problems()).isEmpty();
        }
    }

    @Test
    void walkingToTheNearestGemEachTimeWins() {
        Crypt crypt = new Raycaster().crypt;
        while (crypt.gemsLeft() > 0 && crypt.torch > 0) {
            Cell here = new Cell((int) crypt.x, (int) crypt.y);
            Cell next = wayToNearestGem(crypt, here);
            double bearing = Math.atan2(next.row() + 0.5 - crypt.y, next.column() + 0.5 - crypt.x);
            double off = Math.IEEEremainder(bearing - crypt.angle, 2 * Math.PI);
            crypt.step(Math.abs(off) < 0.5 ? 1 : 0, 0, Math.abs(off) < 0.05 ? 0 : (int) Math.signum(off));
        }
        assertThat(crypt.gemsLeft()).isZero();
    }

    private static Cell wayToNearestGem(Crypt crypt, Cell here) {
        Routes fromHere = crypt.maze.routesTo(here, crypt.maze.isNot(Tile.STONE, Tile.BRICK));
        Cell gem = fromHere.cells().stream()
                .filter(crypt.maze.is(Tile.GEM))
                .findFirst()
                .orElseThrow();
        List<Cell> way = fromHere.pathFrom(gem);
        return way.get(way.size() - 2);
    }

    private static Bitmap view(String map) {
        return new Renderer(new Crypt(map)).draw(4, 0);
    }
}
