package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Header;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import arcade.runtime.process.GameServer;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeSet;

/**
 * Restores games at random steps after wrong input, and compares every hash with a straight run in the plain loader. Its
 * arguments are JARs, and it prints a line for each game.
 */
final class RestoreTrial {
    private static final int STEPS = 14 * Ticks.PER_SECOND;

    private final Random random = new Random(7);
    private final NavigableSet<Long> kept = new TreeSet<>();
    private final GameServer server = new GameServer(this::accept);
    private final Header header;
    private Reply.Progress last;
    private int restores;

    private RestoreTrial(Path jar, Inspection.Found game, boolean snapshots) throws Exception {
        header = game.header();
        server.answer(new Request.Load(jar.toString(), game.className(), snapshots));
    }

    public static void main(String[] arguments) throws Exception {
        for (String name : arguments) {
            Path jar = Path.of(name);
            for (Inspection.Found game : JarInspector.inspect(jar).plugins()) {
                RestoreTrial straight = new RestoreTrial(jar, game, false);
                RestoreTrial restored = new RestoreTrial(jar, game, true);
                Header header = game.header();
                InputLog demo = Demo.input(new InstalledPlugin(header, game.className(), jar, jar, "", true));
                restored.compare(straight, RunStart.fresh(header.demoSeed()), demo);
                restored.compare(straight, RunStart.fresh(1), RandomInput.of(header, ModeChoice.NONE, 1, STEPS));
                assertThat(restored.restores).as(header.id()).isGreaterThan(150);
                System.out.println(header.id() + " " + restored.last.hash());
            }
        }
    }

    private void accept(Reply reply) {
        assertThat(reply).as(header.id()).isNotInstanceOf(Reply.Refused.class);
        if (reply instanceof Reply.Kept snapshot) {
            kept.add(snapshot.step());
            snapshot.dropped().forEach(kept::remove);
        } else if (reply instanceof Reply.Progress progress) {
            last = progress;
        }
    }

    private void begin(RunStart start) throws Exception {
        kept.clear();
        server.answer(new Request.Restart(start));
        play(0, new InputLog(), 0);
    }

    /** Plays on, and returns the hashes. Snapshots after the present stay only up to {@code unchangedUntil}. */
    private List<Long> play(long target, InputLog input, long unchangedUntil) throws Exception {
        List<Long> hashes = new ArrayList<>();
        kept.tailSet(Math.max(unchangedUntil, last == null ? 0 : last.steps()), false)
                .clear();
        do {
            server.answer(new Request.Advance(target, input, false, false, OptionalLong.empty(), unchangedUntil));
            hashes.addAll(last.hashes());
        } while (last.steps() < target && !last.over());
        return hashes;
    }

    /** Restores a snapshot. At the furthest step so far, that also takes one. */
    private void restore(long step) throws Exception {
        server.answer(new Request.Advance(step, new InputLog(), false, false, OptionalLong.of(step), Long.MAX_VALUE));
        assertThat(last.steps()).isEqualTo(step);
        restores++;
    }

    private void playWrongly() throws Exception {
        long target = last.steps() + 1 + random.nextInt(16);
        play(target, RandomInput.of(header, ModeChoice.NONE, random.nextLong(), target), 0);
    }

    private void expect(List<Long> straight, long target, InputLog input, long unchangedUntil) throws Exception {
        int from = (int) last.steps();
        assertThat(play(target, input, unchangedUntil))
                .as("%s from step %d", header.id(), from)
                .isEqualTo(straight.subList(from, (int) Math.min(target, straight.size())));
    }

    private void compare(RestoreTrial straight, RunStart start, InputLog input) throws Exception {
        straight.begin(start);
        List<Long> hashes = straight.play(STEPS, input, 0);
        begin(start);
        while (last.steps() < hashes.size()) {
            long step = last.steps();
            restore(step);
            playWrongly();
            restore(kept.floor(step));
            expect(hashes, Math.min(STEPS, step + 1 + random.nextInt(28)), input, 0);
        }
        for (int jump = 0; jump < 75; jump++) {
            restore(kept.floor((long) random.nextInt(hashes.size())));
            expect(hashes, Math.min(STEPS, last.steps() + 20), input, Long.MAX_VALUE);
        }
        playWrongly();
        restore(0);
        expect(hashes, STEPS, input, 0);
    }
}
