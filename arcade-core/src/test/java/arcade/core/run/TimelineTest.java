package arcade.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.replay.Replay;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimelineTest extends InProcessTest {
    private static final InputLog INPUT = InputScript.parse("10 down A\n70 down A\n200 down A\n");

    private static Timeline begun(Host host) {
        Timeline timeline = host.load(host.catalog().listing().game("counter"));
        timeline.begin(RunStart.fresh(3), INPUT);
        return timeline;
    }

    @Test
    void seekingInAnyOrderGivesTheStatesOfAStraightRunEvenWithStaticState() throws IOException {
        install(PluginJar.counter(
                "int visit;", "int visit; static int total;", "steps++;", "steps++; score += total++ % 2;"));
        try (Host host = user.host();
                Timeline straight = begun(host);
                Timeline jumping = begun(host)) {
            List<RunStatus> expected = new ArrayList<>();
            for (int step = 0; step <= 300; step++) {
                straight.await(step);
                expected.add(straight.status());
            }

            for (int step : new Random(1).ints(25, 1, 301).toArray()) {
                assertThat(jumping.await(step)).isEqualTo(Timeline.State.READY);
                assertThat(jumping.status()).isEqualTo(expected.get(step));
            }
            assertThat(jumping.await(5000)).isEqualTo(Timeline.State.OVER);
        }
    }

    @Test
    void aRecordingThatDiffersStopsItAndGoingBackBeforeThatMendsIt() throws IOException {
        install(PluginJar.counter());
        try (Host host = user.host();
                Timeline timeline = begun(host)) {
            timeline.await(300);
            Replay whole = timeline.record("", false);
            timeline.begin(new Replay(
                    whole.game(),
                    whole.jar(),
                    "",
                    false,
                    whole.start(),
                    INPUT.between(0, 100),
                    whole.checkpoints(),
                    whole.end(),
                    0));

            assertThat(timeline.await(250)).isEqualTo(Timeline.State.DIVERGED);
            assertThat(timeline.firstDifference()).hasValue(239);
            assertThat(timeline.await(300)).isEqualTo(Timeline.State.DIVERGED);
            assertThat(timeline.status().steps()).isBetween(240L, 250L);
            assertThat(timeline.await(150)).isEqualTo(Timeline.State.READY);
        }
    }
}
