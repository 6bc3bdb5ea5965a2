package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewTest extends InProcessTest {
    @Test
    void aTerminalShowsTheDemosOwnTextAndAWindowASmallPictureOfIt() throws IOException {
        install(PluginJar.counter());
        try (Host host = user.host();
                Player player = Player.atTerminal(host)) {
            player.runUntil("(?s)BEST SCORES.*STEP \\d+ POINTS");
        }
        try (Player player = user.player()) {
            Await.until(
                    "the demo",
                    () -> player.frame(5)
                            .drawn(Sprite.class)
                            .anyMatch(sprite -> sprite.path().endsWith("preview")));
            assertThat(player.screen()).doesNotContain("STEP");
        }
    }

    @Test
    void aCloseUpMovesToWhatMovesInWholeCells() {
        CloseUp closeUp = new CloseUp();
        Area view = Area.of(0, 0, 320, 192);
        Assets assets = new Assets();
        Group shown = Group.of();
        for (int i = 0; i < 40; i++) {
            List<Drawable> drawables =
                    List.of(Rect.of(8, 16, 16, 16, Color.RED), Rect.of(580 + i, 350, 16, 16, Color.GREEN));
            shown = (Group) closeUp.show(new Scene(640, 384, drawables, assets), view);
        }
        assertThat(view.contains(shown.x() + 600, shown.y() + 358)).isTrue();
        assertThat(shown.x() % 8).isZero();
        assertThat(shown.y() % 16).isZero();
    }

    @Test
    void aMenuThatIsLeftAloneEndsItsDemoAndIsNotDrawnAgain() throws IOException {
        install(PluginJar.counter());
        user.writeSettings("[cabinet]\nattract_seconds = 0\n");
        try (Player player = user.player()) {
            assertThat(player.session.pages.top().isStill()).isFalse();
            List<Drawable> before = player.pass(32 * 60).scene().drawables();
            assertThat(player.session.pages.top().isStill()).isTrue();
            assertThat(player.pass(120).scene().drawables())
                    .zipSatisfy(before, (now, then) -> assertThat(now).isSameAs(then));
        }
    }
}
