package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Text;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.testing.GameTester;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ShowTest {
    private static final Header HEADER = Header.game(Game.MAGIC, "stage", "Stage")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT);

    /** A game of nothing but show. */
    static final class Stage extends Game {
        final ReadyScreen ready = new ReadyScreen(HEADER, Color.CYAN, "EASY", "HARD");
        final StatusBar status = new StatusBar(HEADER);
        final Effects effects = new Effects(HEADER);
        int starts;

        @Override
        public Header getHeader() {
            return HEADER;
        }

        @Override
        protected List<Resource> resources() {
            return Jingles.resources();
        }

        @Override
        protected void step() {
            effects.step();
            starts += ready.step(this) ? 1 : 0;
        }

        @Override
        protected void draw(Canvas canvas) {
            effects.draw(canvas);
            ready.draw(canvas);
            status.draw(canvas, this, 2, 3);
        }
    }

    private final Stage plugin = new Stage();
    private final GameTester game = GameTester.of(plugin);

    private Stage stage() {
        return Game.playing(plugin);
    }

    @Test
    void theReadyScreenListsTheHeadersControlsOnTheTerminalsGrid() {
        assertThat(game.step().texts()).containsSubsequence("← →", "MOVE", "BUTTON A", "FIRE", "► EASY ◄", "HARD");
        assertThat(game.drawables(Text.class)).allMatch(text -> {
            int half = text.align() == Align.CENTER ? text.text().length() * 4 : 0;
            return (text.x() - half) % 8 == 0 && text.y() % 16 == 0;
        });
    }

    @Test
    void directionsChooseAModeAndAnyOtherButtonStartsOnce() {
        game.tap(Button.DOWN).tap(Button.B).tap(Button.DOWN).tap(Button.A);

        assertThat(stage().starts).isEqualTo(1);
        assertThat(stage().ready.mode()).isEqualTo(1);
        assertThat(game.texts()).doesNotContain("MOVE");
        assertThat(game.takeSounds()).extracting(Sound::path).containsExactly(Jingles.SELECT, Jingles.START);
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aClickStartsEvenIfItIsOverWithinAStep() {
        game.send(Event.mouseButton(MouseButton.LEFT, true, 9, 9))
                .send(Event.mouseButton(MouseButton.LEFT, false, 9, 9))
                .step();

        assertThat(stage().starts).isEqualTo(1);
    }

    @Test
    void theReadyScreenSaysHowToStopALatchedDirectionOnlyInATerminal() {
        assertThat(game.step().drawables(Text.class))
                .filteredOn(text -> text.text().contains("TERMINAL"))
                .singleElement()
                .matches(text -> text.color().alpha() == 0)
                .extracting(text -> text.glyph().orElseThrow().text())
                .isEqualTo("IN A TERMINAL, ↓ STOPS YOU");
    }

    @Test
    void popUpsAtOneSpotNeverOverprint() {
        game.tap(Button.A);
        for (int y : new int[] {0, 200, 384}) {
            for (int step = 0; step < 70; step++) {
                if (step == 0 || step == 1 || step == 20) {
                    stage().effects.popUp("+" + step, 300, y, Color.WHITE);
                }
                List<Integer> tops = game.step().drawables(Text.class).stream()
                        .filter(text ->
                                text.text().startsWith("+") && text.glyph().isEmpty())
                        .map(Text::y)
                        .sorted()
                        .toList();
                for (int i = 1; i < tops.size(); i++) {
                    assertThat(tops.get(i) - tops.get(i - 1)).isGreaterThanOrEqualTo(Text.CELL_HEIGHT);
                }
            }
        }
    }

    @Test
    void theGameStartsByItselfButNotWhileThePlayerIsChoosing() {
        game.step(ReadyScreen.PATIENCE - 1).tap(Button.UP).step(ReadyScreen.PATIENCE - 1);
        assertThat(stage().starts).isZero();

        game.step();
        assertThat(stage().starts).isEqualTo(1);
    }

    @Test
    void aNameThatHasNoBlockLettersIsStillShown() {
        assertThat(Logo.of("Éclair 2", 320, 0, 600, Color.RED))
                .isInstanceOfSatisfying(
                        Text.class, text -> assertThat(text.text()).isEqualTo("ÉCLAIR 2"));
        assertThat(Logo.of("Invaders", 320, 0, 600, Color.RED)).isInstanceOf(Group.class);
    }

    @Test
    void theBestScoreFollowsTheScoreOnceItIsBeaten() {
        game.restart(0, OptionalLong.of(500), Map.of());
        stage().setScore(120);
        assertThat(game.step().texts())
                .containsSubsequence("SCORE ", "000120", "BEST ", "000500", "LEVEL ", "2", "♥ ♥ ♥");

        stage().setScore(1_234_567);
        assertThat(game.step().texts()).containsSubsequence("SCORE ", "1234567", "BEST ", "1234567");
    }

    @Test
    void everyEffectShowsAndThenLeavesNoTrace() {
        List<Drawable> calm = List.copyOf(game.tap(Button.A).drawables());
        Effects effects = stage().effects;
        effects.burst(100, 100, 20, Color.PINK);
        effects.popUp("+50", 100, 100, Color.WHITE);
        effects.flash(Color.RED);
        effects.shake(6);
        effects.banner("LEVEL 2", "GO", Color.LIME, 60);

        assertThat(game.step(8).texts()).contains("+50", "LEVEL 2", "GO");
        assertThat(game.drawables(Rect.class))
                .filteredOn(rect -> rect.color().equals(Color.PINK))
                .hasSize(20);
        assertThat(game.drawables(Rect.class)).anyMatch(rect -> rect.height() == HEADER.height() && rect.isFlash());
        assertThat(game.drawables(Group.class)).anyMatch(group -> group.shakeX() != 0);
        assertThat(game.step(52).drawables()).isEqualTo(calm);
    }

    @Test
    void withACameraEffectsStayWhereTheyWereInTheWorld() {
        game.tap(Button.A);
        World world = stage().newWorld(4000, 1000);
        Camera camera = world.newCamera(Area.of(0, 16, 640, 368));
        camera.centerOn(3000, 800);
        stage().effects.setCamera(world, camera);
        stage().effects.burst(3000, 800, 5, Color.PINK);
        stage().effects.popUp("+5", 3000, 800, Color.WHITE);
        camera.centerOn(3100, 800);

        assertThat(game.step().drawables(Text.class)).contains(Text.of("+5", 2992, 782, Color.WHITE));
        assertThat(game.drawables(Rect.class))
                .filteredOn(rect -> rect.color().equals(Color.PINK))
                .hasSize(5);
        assertThat(game.drawables(Group.class)).anyMatch(group -> group.x() == -2780);
    }

    @Test
    void aPopUpInACornerStaysOnThePlayfield() {
        game.tap(Button.A);
        stage().effects.popUp("+1000", 639, 0, Color.WHITE);

        assertThat(game.step(30).drawables(Text.class)).contains(Text.of("+1000", 600, StatusBar.HEIGHT, Color.WHITE));
    }
}
