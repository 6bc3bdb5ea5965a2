package arcade.display.terminal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.TextEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
    private static final byte[] NOTHING = {};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a                   | PRESS key A, text "a"
            ?                   | PRESS key Shift-SLASH, text "?"
            é日😀               | text "é", text "日", text "😀"
            цЯ                  | PRESS key W, text "ц", PRESS key Shift-Z, text "Я"
            юіґ                 | PRESS key PERIOD, text "ю", PRESS key S, text "і", PRESS key BACKSLASH, text "ґ"
            ςζ                  | PRESS key W, text "ς", PRESS key Z, text "ζ"
            ז                   | PRESS key Z, text "ז"
            ص                   | PRESS key W, text "ص"
            ^[1094;;1094u       | PRESS key W, text "ц"
            ^x                  | PRESS key Alt-X
            ^[A^OB              | PRESS key UP, PRESS key DOWN
            ^^[D                | PRESS key ESCAPE, PRESS key LEFT
            ^[1;5C              | PRESS key Ctrl-RIGHT
            ^OQ^[12~^[[B        | PRESS key F2, PRESS key F2, PRESS key F2
            ^[1;2R^[15;2~       | PRESS key Shift-F3, PRESS key Shift-F5
            ^[Z                 | PRESS key Shift-TAB
            ^[97;;97u           | PRESS key A, text "a"
            ^[97:65;2:2u        | REPEAT key Shift-A, text "A"
            ^[97;1:3u^[1;1:3A   | RELEASE key A, RELEASE key UP
            ^[122::119;;122u    | PRESS key W, text "z"
            ^[122::119;5u       | suspend
            ^[99;133u           | close
            ^[1089::99;5u       | close
            ^[0;;233u           | text "é"
            ^[57441;2u^[27u     | PRESS key Shift-LEFT_SHIFT, PRESS key ESCAPE
            ^[<2;5;7M^[<2;5;7m  | mouse PRESS RIGHT at 4,6, mouse RELEASE RIGHT at 4,6
            ^[<35;300;1M        | mouse MOVE 0 at 299,0
            ^[<65;1;1M          | mouse WHEEL -1 at 0,0
            ^[200~a^[Ab^[201~   | text "a[Ab"
            ^[?62;4c^[0n        | answer [?62;4c, answer [0n
            ^_Gi=31;OK^\\1      | answer _Gi=31;OK, PRESS key DIGIT_1, text "1"
            ^[12;40R^[99x1      | PRESS key DIGIT_1, text "1"
            """)
    void readsTheSameWhereverTheBytesAreSplit(String sent, String expected) {
        byte[] bytes = sent.replace('^', '\033').getBytes(UTF_8);
        for (int cut = 0; cut <= bytes.length; cut++) {
            InputDecoder decoder = new InputDecoder();
            List<TerminalInput> inputs = new ArrayList<>(decoder.decode(bytes, cut, 0));
            inputs.addAll(decoder.decode(Arrays.copyOfRange(bytes, cut, bytes.length), bytes.length - cut, 16));
            assertThat(describe(inputs)).isEqualTo(expected);
        }
    }

    @Test
    void controlCharactersAreKeysAndTypeNothing() {
        assertThat(describe(decode("\r\177\t\001\032\003")))
                .isEqualTo("PRESS key ENTER, PRESS key BACKSPACE, PRESS key TAB, PRESS key Ctrl-A, suspend, close");
    }

    @Test
    void reportsFocus() {
        assertThat(decode("\033[O\033[I"))
                .containsExactly(
                        new TerminalInput.Played(Event.focus(false)), new TerminalInput.Played(Event.focus(true)));
    }

    @Test
    void aLoneEscapeBecomesTheKeyAfterAMoment() {
        InputDecoder decoder = new InputDecoder();
        assertThat(decoder.decode(new byte[] {0x1B}, 1, 0)).isEmpty();
        assertThat(describe(decoder.decode(NOTHING, 0, InputDecoder.ESCAPE_MILLIS)))
                .isEqualTo("PRESS key ESCAPE");
    }

    @Test
    void ctrlCGetsThroughAnUnfinishedSequence() {
        assertThat(describe(decode("\033[1;\003\033Pabc\003"))).isEqualTo("close, close");
    }

    @Test
    void aHugePasteIsCutToWhatAnEventHolds() {
        assertThat(decode("\033[200~" + "x".repeat(100_000) + "\033[201~"))
                .containsExactly(new TerminalInput.Played(Event.text("x".repeat(4096))));
    }

    @Test
    void noiseNeverThrowsTypesAControlOrJamsTheKeyboard() {
        String[] pieces =
                "\033 \033[ \033[< \033[? \033O \033P \033_ \033\\ \033[200~ \033[201~ ; ; : u u ~ M m A [ 1 3 27 99 155 55296 57441 99999999999"
                        .split(" ", -1);
        Random random = new Random(4);
        InputDecoder decoder = new InputDecoder();
        long now = 0;
        for (int round = 0; round < 3000; round++) {
            for (int i = random.nextInt(40); i > 0; i--) {
                byte[] bytes = random.nextInt(5) == 0
                        ? new byte[] {(byte) random.nextInt(256)}
                        : pieces[random.nextInt(pieces.length)].getBytes(UTF_8);
                for (TerminalInput input : decoder.decode(bytes, bytes.length, now++)) {
                    if (input instanceof TerminalInput.Played played && played.event() instanceof TextEvent typed) {
                        assertThat(typed.text().codePoints())
                                .noneMatch(
                                        c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE);
                    }
                }
            }
            now += InputDecoder.SEQUENCE_MILLIS;
            decoder.decode(NOTHING, 0, now);
            assertThat(decoder.decode("\033[A".getBytes(UTF_8), 3, now))
                    .containsExactly(new TerminalInput.Played(Event.key(Key.UP, Action.PRESS)));
        }
    }

    private static List<TerminalInput> decode(String sent) {
        byte[] bytes = sent.getBytes(UTF_8);
        return new InputDecoder().decode(bytes, bytes.length, 0);
    }

    private static String describe(List<TerminalInput> inputs) {
        return inputs.stream()
                .map(input -> input instanceof TerminalInput.Played played
                        ? played.event().toString()
                        : input instanceof TerminalInput.Answer answer ? "answer " + answer.text() : "suspend")
                .collect(Collectors.joining(", "));
    }
}
