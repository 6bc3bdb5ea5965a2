package arcade.games.summit;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.games.testing.BotRun;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SummitGameTest {
    private final SummitGame plugin = new SummitGame();

    private static Map<String, String> saved(int finishedLevels) {
        Map<String, String> saved = new HashMap<>();
        for (int level = 1; level <= finishedLevels; level++) {
            saved.put("best-" + level, "3000");
        }
        return saved;
    }

    private GameTester startWith(String mode, int finishedLevels) {
        return GameTester.of(plugin)
                .restart(1, mode, 1, OptionalLong.empty(), saved(finishedLevels))
                .step();
    }

    private SummitGame game() {
        return Game.playing(plugin);
    }

    private Stage stage() {
        return (Stage) game().scene();
    }

    @Test
    void theBotClimbsTheWholeMountainWithATerminalsKeystrokesAndFindsEveryStar() {
        BotRun<SummitGame> run = BotRun.unseen(plugin, player -> new SummitBot(), 1, SummitGame.CLIMB, 1);
        for (int second = 1; second < 600 && !run.tester().isOver(); second++) {
            run.playUntil(game -> false, second * Game.SECOND).game().scene().draw(new Canvas());
        }

        assertThat(run.tester().isOver()).isTrue();
        assertThat(game().scene()).isInstanceOf(Ending.class);
        assertThat(game().falls()).isZero();
        assertThat(game().progress().stars()).isEqualTo(Level.COUNT);
    }

    @Test
    void theMapTheMineThePeakAndTheEndingLookAsTheyDid() {
        GameTester tester = startWith(SummitGame.CLIMB, 7);
        looksLike(tester, "trail");
        looksLike(tester.tap(Button.A).step(Game.SECOND), "mine");

        BotRun<SummitGame> run = new BotRun<>(plugin, player -> new SummitBot(), 1, SummitGame.CLIMB, 1);
        tester = run.tester().restart(1, OptionalLong.empty(), saved(11)).tap(Button.A);
        looksLike(run.playUntil(game -> false, 2 * Game.SECOND / 3).tester(), "peak");
        run.playUntil(game -> game.scene() instanceof Ending, MINUTE);
        looksLike(tester.step(Ending.STEPS - 1), "ending");
        assertThat(tester.texts()).contains("STARS  1 of 12");
    }

    private static void looksLike(GameTester tester, String name) {
        Path golden = Path.of("src/test/resources", name + ".png");
        if (System.getProperty("demo.record") != null) {
            tester.screenshot(golden);
        }
        assertThat(tester.assertLooksLike(golden).problems()).isEmpty();
    }

    @Test
    void aTimeAttacksScoreIsTheSumOfItsLevelsTimes() {
        GameTester tester = BotRun.unseen(plugin, player -> new SummitBot(), 1, SummitGame.TIME_ATTACK, 1)
                .playUntil(game -> false, 10 * MINUTE)
                .tester();
        int steps = 0;
        for (int level = 1; level <= Level.COUNT; level++) {
            steps += game().progress().bestSteps(level).orElseThrow();
        }

        assertThat(tester.isOver()).isTrue();
        assertThat(tester.score()).isEqualTo(steps * 1000L / Game.SECOND);
    }

    @Test
    void aTimeAttackThatIsNotFinishedEndsWithTheWorstTime() {
        GameTester tester = BotRun.unseen(plugin, player -> game -> Set.of(), 1, SummitGame.TIME_ATTACK, 1)
                .playUntil(game -> false, 61 * MINUTE)
                .tester();

        assertThat(tester.isOver()).isTrue();
        assertThat(tester.score()).isEqualTo(3_600_000);
    }

    @Test
    void aClimbStartsAtAnyLevelThatWasReachedAndATimeAttackAtTheFirst() {
        GameTester tester = startWith(SummitGame.CLIMB, 6);
        assertThat(tester.texts()).contains("THE WORKS", "NOT YET CLIMBED");
        assertThat(tester.tap(Button.RIGHT).step().texts()).contains("TRAILHEAD", "BEST 0:50.00");
        tester.tap(Button.LEFT).step().tap(Button.LEFT).step().tap(Button.A).step();
        assertThat(stage().number()).isEqualTo(6);

        startWith(SummitGame.TIME_ATTACK, 6);
        assertThat(stage().number()).isEqualTo(1);
    }

    @Test
    void damagedProgressIsIgnored() {
        GameTester.of(plugin)
                .restart(1, OptionalLong.empty(), Map.of("best-1", "soon"))
                .step();

        assertThat(stage().number()).isEqualTo(1);
    }

    @Test
    void fiveFallsEndAClimbButKeepItsProgress() {
        GameTester tester = startWith(SummitGame.CLIMB, 7).tap(Button.A);
        tester.stepUntil(tester::isOver, MINUTE);

        assertThat(game().falls()).isEqualTo(SummitGame.LIVES);
        assertThat(game().progress().reached()).isEqualTo(8);
    }

    @Test
    void aDirectionThatIsStillHeldAfterAFallDoesNotRunOffAtOnce() {
        GameTester tester = startWith(SummitGame.CLIMB, 5).tap(Button.A).step();
        double start = stage().climb().climber().x();
        tester.press(Button.RIGHT).stepUntil(() -> game().falls() == 1, MINUTE);

        tester.step(Stage.FALL_PAUSE + Game.SECOND);
        assertThat(stage().climb().climber().x()).isEqualTo(start);
        tester.tap(Button.A).step(10);
        assertThat(stage().climb().climber().x()).isGreaterThan(start);
    }
}
