package arcade.bench.soak.fuzz;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.core.base.Failure;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.wire.In;
import arcade.runtime.wire.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Whatever a replay file holds is refused with a reason, or else can be sent to a game and saved again. */
public final class ReplayTarget {
    private ReplayTarget() {}

    /** Returns a replay with every kind of event. */
    public static List<byte[]> seeds() {
        InputLog input = new InputLog();
        input.add(0, Event.button(Button.A, Action.PRESS, 2));
        input.add(1, Event.key(Key.Q, Action.REPEAT).withModifiers(true, false, true));
        input.add(1, Event.text("é"));
        input.add(30, Event.mouseMove(1, -2));
        input.add(31, Event.mouseWheel(-1, 3, 4));
        input.add(60, Event.mouseButton(MouseButton.LEFT, true, 5, 6));
        RunStart start = new RunStart(1, OptionalLong.of(2), Map.of("k", "v"));
        return List.of(ReplayFile.encode(new Replay(
                "g", "0".repeat(64), "Zoé", false, start, input, List.of(3L), new RunStatus(61, 4, true, 5), 62)));
    }

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    /** Says whether the bytes are a replay. */
    public static boolean accepts(byte[] data) {
        Replay replay;
        try {
            replay = ReplayFile.decode(data, List.of());
        } catch (Failure refused) {
            return false;
        }
        long steps = replay.end().steps();
        In.read(Request.write(new Request.Restart(replay.start())).buffer(), Request::read);
        In.read(
                Request.write(new Request.Advance(steps, replay.input().between(0, steps), true, true))
                        .buffer(),
                Request::read);
        byte[] saved = ReplayFile.encode(replay);
        if (!Arrays.equals(ReplayFile.encode(ReplayFile.decode(saved, List.of())), saved)) {
            throw new AssertionError("saving it again changed it");
        }
        return true;
    }
}
