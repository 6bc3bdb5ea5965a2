package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalIT extends UserTest {
    @Test
    void snakeIsPlayedToItsEndAndItsScoreIsInTheMenuAfterARelaunch() throws IOException {
        try (Tmux terminal = new Tmux(user)) {
            String modes = terminal.modes();
            terminal.start("").await("YOUR NAME");
            terminal.keys("Z", "o", "é", "Enter").await("♦ Zoé");
            terminal.keys("Up", "Up").await("► Snake");
            terminal.keys("Enter").await("Turn");
            terminal.keys("Space").await("LEVEL 1");
            // Turning into the near wall uses up the lives soonest.
            Await.until(
                    "game over",
                    () -> terminal.keys("Down").screen(),
                    screen -> screen.contains("GAME OVER"),
                    Duration.ofMillis(200));
            String score = terminal.await("(?s)SCORE (\\d+) .*RANK 1").group(1);
            terminal.keys("C-c").await("EXIT 0");
            assertThat(terminal.modes()).isEqualTo(modes);

            terminal.start("").await("(?s)SNAKE.* 1 Zoé +" + Long.parseLong(score));
        }
    }

    @Test
    void aRunMovesToTheWindowAndBackAndThenVerifies() throws IOException {
        install(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = -1"));
        try (Xvfb screen = new Xvfb(user);
                Tmux terminal = new Tmux(user)) {
            terminal.start("play counter --display terminal").await("POINTS 0");
            long before = Long.parseLong(
                    terminal.keys("Space").await("STEP (\\d+) POINTS 1").group(1));

            terminal.keys("F2");
            screen.focusWindow();
            Await.until("the terminal to be given back", () -> terminal.modes().startsWith("0 1 0"));
            screen.key("space");
            screen.key("z");
            user.awaitBest("counter", run -> run.score() == 3);
            screen.key("F2");

            MatchResult back = terminal.await("(?s)STEP (\\d+) POINTS 3 LUCK \\d+ VISIT 1.*PAUSED");
            assertThat(Long.parseLong(back.group(1))).isGreaterThan(before);
            assertThat(screen.window()).isEmpty();

            terminal.keys("Space").await("POINTS 4");
            Await.until("a rewind", () -> terminal.keys("BSpace").screen(), text -> text.contains("POINTS 3"));
            terminal.await("PAUSED");
            terminal.keys("x").await("RANK 1 of rewound runs");
            user.awaitVerified("counter", 2);
            JsonNode scores = user.json("scores");
            assertThat(scores.get(0).get("score").asInt()).isEqualTo(4);
            assertThat(scores.get(1).get("score").asInt()).isLessThan(4);
            assertThat(scores.findValuesAsText("rewound")).containsExactly("false", "true");
        }
    }

    @Test
    void aSwitchToAWindowWithNoScreenLeavesTheTerminalWithTheReason() throws IOException {
        install(PluginJar.counter());
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("play counter").await("POINTS 0");
            terminal.keys("F2").await("\"sdl\" cannot start");
            terminal.keys("Space").await("POINTS 1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void aKilledCabinetContinuesItsRun(String game) throws IOException {
        install(PluginJar.counter());
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("play " + game).await("POINTS|Turn");
            terminal.keys("Space").await("POINTS|LEVEL 1");
            terminal.keys("Up");
            long saved = user.awaitBest(game, run -> run.steps() >= 120).steps();
            terminal.cabinet().destroyForcibly();
            // Keys that are typed before it is gone would still reach it.
            terminal.await("EXIT 137");
            terminal.enter("stty sane").start("").await("►CONTINUE");
            terminal.keys("Enter").await("PAUSED");
            terminal.keys("C-c").await("EXIT 0");
            assertThat(user.stored(game)).singleElement().matches(run -> run.steps() >= saved);
        }
    }

    @Test
    void aKioskIgnoresThePlayersWaysOutButNotTheOperators() throws IOException {
        install(PluginJar.counter());
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("play counter --kiosk").await("POINTS 0");
            terminal.keys("C-c", "C-z", "F2", "F8", "Space").await("POINTS 1");
            terminal.keys("C-M-s").await("SERVICE");
            terminal.keys("C-M-q").await("EXIT 0");
            assertThat(user.files("captures")).isEmpty();
        }
    }
}
