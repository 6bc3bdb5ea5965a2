package arcade.games.summit;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.games.summit.Thing.Kind;
import arcade.kit.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class LevelsTest {
    private static final List<Level> LEVELS = IntStream.rangeClosed(1, Level.COUNT)
            .mapToObj(number -> new Level(Level.map(number)))
            .toList();

    @Test
    @EnabledIfSystemProperty(named = "routes.record", matches = ".*")
    void everyLevelHasARouteToRecord() throws IOException {
        String routes = LEVELS.stream()
                .map(level -> new RouteFinder(level).find().strokes() + "\n")
                .collect(Collectors.joining(
                        "", "# A route for each level, found by the tests with -Droutes.record.\n", ""));

        Files.writeString(Path.of("src/test/resources", Route.FILE), routes);
        Files.writeString(Path.of("target/test-classes", Route.FILE), routes);
    }

    @Test
    void theSearchFindsTheRecordedRouteOfTheShaft() {
        assertThat(new RouteFinder(LEVELS.get(4)).find())
                .isEqualTo(Route.recorded().get(4));
    }

    @Test
    void everyLevelHasSomethingThatNoEarlierOneHas() {
        Set<Object> met = new HashSet<>();
        for (Level level : LEVELS) {
            int before = met.size();
            level.things().forEach(thing -> met.add(thing.kind()));
            IntStream.range(0, level.columns() * level.rows())
                    .forEach(cell -> met.add(level.tile(cell % level.columns(), cell / level.columns())));
            met.add(level.flood());

            assertThat(met).as(Level.NAMES.get(LEVELS.indexOf(level))).hasSizeGreaterThan(before);
        }
    }

    @Test
    void everyLevelHasOneStarBehindACoverAndLanterns() {
        for (int number = 1; number <= Level.COUNT; number++) {
            Level level = LEVELS.get(number - 1);
            Box star = level.first(Kind.STAR).home();

            assertThat(level.things())
                    .extracting(Thing::kind)
                    .containsOnlyOnce(Kind.STAR)
                    .contains(Kind.LANTERN);
            assertThat(Level.map(number).layer("cover").tile(Tile.cell(star.x()), Tile.cell(star.y())))
                    .as(Level.name(number))
                    .isPresent();
        }
    }

    @Test
    void aClimberCanWaitAtEveryStartAndLantern() {
        for (Level level : LEVELS) {
            int wait = level.flood().exists() ? 2 * Game.SECOND : 7 * Game.SECOND;
            for (Thing thing : level.things()) {
                if (thing.kind() == Kind.START || thing.kind() == Kind.LANTERN) {
                    Climb climb = new Climb(level, thing.home());
                    IntStream.range(0, wait).forEach(step -> climb.step(new Input(0, false, false)));

                    assertThat(climb.state())
                            .as("%s at %s", Level.NAMES.get(LEVELS.indexOf(level)), thing.home())
                            .isEqualTo(Climb.State.CLIMBING);
                    assertThat(climb.climber().y()).isEqualTo(thing.home().bottom());
                }
            }
        }
    }
}
