package arcade.runtime.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Action;
import arcade.api.Bitmap;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.Option;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.api.Sprite;
import arcade.runtime.audio.Cue;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.Samples;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WireTest {
    private final ReplyCodec game = new ReplyCodec();
    private final ReplyCodec host = new ReplyCodec();

    private static Reply.Progress frame(List<Drawable> drawables) {
        List<Cue> cues =
                Samples.SOUNDS.stream().map(sound -> new Cue(59, sound)).toList();
        return new Reply.Progress(
                60, -7, true, -1, true, 5, List.of(Long.MIN_VALUE), cues, Map.of("k", "é"), drawables);
    }

    @Test
    void everyFrameOfASeededSequenceArrivesAsItWasSent() {
        Random random = new Random(1);
        List<Drawable> drawables = new ArrayList<>(Samples.DRAWABLES);
        for (int i = 0; i < 300; i++) {
            Reply sent =
                    frame(List.of(Group.of(drawables.subList(random.nextInt(3), drawables.size())), drawables.get(0)));
            assertThat(host.read(game.write(sent).buffer())).isEqualTo(sent);
            Collections.swap(drawables, random.nextInt(drawables.size()), random.nextInt(drawables.size()));
        }
    }

    @Test
    void whatIsUnchangedTakesOneByteAndKeepsItsIdentity() {
        int empty = new ReplyCodec().write(frame(List.of())).toByteArray().length;
        Reply.Progress first =
                (Reply.Progress) host.read(game.write(frame(Samples.DRAWABLES)).buffer());
        Out again = game.write(frame(Samples.DRAWABLES));

        assertThat(again.toByteArray()).hasSize(empty + Samples.DRAWABLES.size());
        assertThat(((Reply.Progress) host.read(again.buffer())).drawables().get(5))
                .isSameAs(first.drawables().get(5));
    }

    @Test
    void aSpriteThatMovesTakesFourBytesAndOneThatChangesOtherwiseStillArrives() {
        Sprite hero = Sprite.of("hero.png", 0, 0).withTint(Color.RED).withGlyph(Glyph.of("@", Color.RED));
        int empty = new ReplyCodec().write(frame(List.of())).toByteArray().length;
        host.read(game.write(frame(List.of(hero))).buffer());
        Reply moved = frame(List.of(hero.at(5, -6).withFrame(2)));
        Out bytes = game.write(moved);

        assertThat(bytes.toByteArray()).hasSize(empty + 4);
        assertThat(host.read(bytes.buffer())).isEqualTo(moved);
        for (Sprite changed : List.of(
                hero.withGlyph(Glyph.of("&", Color.RED)), hero, hero.withRotation(1), hero.withFlip(true, false))) {
            Reply sent = frame(List.of(changed));
            assertThat(host.read(game.write(sent).buffer())).isEqualTo(sent);
        }
    }

    @Test
    void aBitmapThatOnlyMovesIsNotSentAgain() {
        Bitmap bitmap =
                Bitmap.of(0, 0, Pixels.of(64, 64, new Random(1).ints(64 * 64).toArray()));
        int empty = new ReplyCodec().write(frame(List.of())).toByteArray().length;
        host.read(game.write(frame(List.of(bitmap))).buffer());

        Reply moved = frame(List.of(bitmap.at(5, -6)));
        Out bytes = game.write(moved);
        assertThat(bytes.toByteArray()).hasSize(empty + 3);
        assertThat(host.read(bytes.buffer())).isEqualTo(moved);
    }

    @Test
    void aMessageThatIsCutAnywhereIsRefused() {
        byte[] whole = game.write(frame(Samples.DRAWABLES)).toByteArray();
        for (int length = 0; length < whole.length; length++) {
            ByteBuffer cut = ByteBuffer.wrap(whole, 0, length);
            assertThatThrownBy(() -> host.read(cut)).isInstanceOf(MalformedData.class);
        }
    }

    @Test
    void everyKindOfInputArrivesAsItWasSent() {
        InputLog log = new InputLog();
        List.of(
                        Event.button(Button.START, Action.REPEAT, 4),
                        Event.key(Key.F12, Action.RELEASE).withModifiers(true, false, true),
                        Event.text("é\n"),
                        Event.mouseMove(-1, 2),
                        Event.mouseButton(MouseButton.RIGHT, false, 3, 4),
                        Event.mouseWheel(-2, 5, 6))
                .forEach(event -> log.add(100L * log.entries().size(), event));
        Request read = In.read(
                Request.write(new Request.Advance(600, log, true, false)).buffer(), Request::read);
        assertThat(((Request.Advance) read).input().entries()).isEqualTo(log.entries());
    }

    @Test
    void aHeaderArrivesWithAllItsFields() {
        Header header = Header.game(Plugin.MAGIC, "id", "Name")
                .withVersion("1")
                .withAuthor("Author")
                .withDescription("About")
                .withControl("Move", Button.LEFT, Button.RIGHT)
                .withPlayers(2)
                .withScreen(320, 200)
                .withLowestScoreWins()
                .withDemo("demo.txt", -3)
                .withLatchedDirections(Button.LEFT)
                .withWindow()
                .withTerminal()
                .withOption(Option.FULLSCREEN);
        Reply sent = new Reply.Inspected(new Inspection(List.of(new Inspection.Found("a.B", header)), List.of("why")));
        assertThat(host.read(game.write(sent).buffer()))
                .usingRecursiveComparison()
                .isEqualTo(sent);
    }
}
