package arcade.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.TextEvent;
import arcade.display.terminal.input.InputDecoder;
import arcade.display.terminal.input.TerminalInput;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Whatever a terminal sends, the decoder throws nothing, types no control character and takes the next key. */
public final class KeysTarget {
    private static final byte[] UP = "\033[A".getBytes(UTF_8);

    private KeysTarget() {}

    static List<byte[]> seeds() {
        return Stream.of(
                        "aé€\033[A\033OP\033[1;5C\033[15~\033x",
                        "\033[<0;10;5M\033[<64;1;1m\033[I\033[O",
                        "\033[97:65;2:3;97u\033[27;5;99~\033[?62;4c\033[6;16;8t",
                        "\033[200~pasted\r\n\033[201~\033P1+r\033\\\033]11;?\007")
                .map(seed -> ("\001" + seed).getBytes(UTF_8))
                .toList();
    }

    /** The first byte says how the rest is split between reads, and how far apart those are. */
    public static void fuzzerTestOneInput(byte[] data) {
        InputDecoder decoder = new InputDecoder();
        int how = data.length == 0 ? 0 : Byte.toUnsignedInt(data[0]);
        int chunk = 1 + how % 16;
        long now = 0;
        for (int at = 1; at < data.length; at += chunk) {
            byte[] read = Arrays.copyOfRange(data, at, Math.min(data.length, at + chunk));
            now += how / 16 * 4L;
            decoder.decode(read, read.length, now).forEach(KeysTarget::check);
        }
        now += 10_000;
        decoder.decode(UP, 0, now);
        if (!decoder.decode(UP, UP.length, now)
                .equals(List.of(new TerminalInput.Played(Event.key(Key.UP, Action.PRESS))))) {
            throw new AssertionError("the keyboard is jammed");
        }
    }

    private static void check(TerminalInput input) {
        if (input instanceof TerminalInput.Played played
                && played.event() instanceof TextEvent typed
                && typed.text().chars().anyMatch(Character::isISOControl)) {
            throw new AssertionError("a control character was typed");
        }
    }
}
