package arcade.core.session;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.MouseEvent;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.RunView;
import arcade.core.screens.CoverArt;
import arcade.core.screens.MenuLayout;
import arcade.core.screens.UprightScreen;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.ControlLabels;
import arcade.runtime.render.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills an upright monitor around the screens that have no upright layout of their own: games, and what lies over them. */
final class UprightFrame {
    private static final Area SCREEN = Area.of(0, UprightScreen.TOP, Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT);

    private final Session session;
    private final TopScores scores;
    private final ChangeDetector subject = new ChangeDetector();
    private final ChangeDetector sources = new ChangeDetector();
    private Drawable surround = Group.of();
    private boolean showing;

    UprightFrame(Session session) {
        this.session = session;
        scores = new TopScores(session.host);
    }

    /** Returns the layout for a session's display. The owner's setting is about the cabinet's own monitor alone. */
    static MenuLayout layoutOf(Session session) {
        if (session.displays.current().header().isTerminal()) {
            return MenuLayout.TERMINAL;
        }
        return session.can(Permission.SERVICE)
                        && session.settings().get(Setting.LAYOUT).equals("upright")
                ? MenuLayout.UPRIGHT
                : MenuLayout.WIDE;
    }

    /** Returns a scene as the monitor shows it. One of another size than the default keeps its own shape. */
    Scene around(Scene scene) {
        boolean fits = scene.width() == SCREEN.width()
                && scene.height() == SCREEN.height()
                && layoutOf(session) == MenuLayout.UPRIGHT
                && !session.displays.current().header().listens();
        InstalledPlugin game = fits && session.isOpen() ? game() : null;
        showing = game != null;
        if (game == null) {
            return scene;
        }
        RunView run = session.pages.game();
        if (subject.changed(game.header(), run == null ? null : run.choice())) {
            scores.follow(
                    game.header(),
                    run == null ? ScoreTable.of(game.header()) : ScoreTable.of(game.header(), run.choice()));
        }
        scores.refresh();
        if (sources.changed(scores.last(), session.settings(), session.bindings(), session.controls.device())) {
            Color accent = session.accentOf(game);
            surround = Group.of(new UprightScreen(
                            session.settings().get(Setting.TITLE),
                            new CoverArt(game.header(), accent, null),
                            ControlLabels.of(game.header(), session.prompts(), 1, false),
                            scores.last())
                    .draw());
        }
        Drawable screen = Group.of(scene.drawables()).withOffset(0, SCREEN.y()).withClip(SCREEN);
        return new Scene(scene.width(), MenuLayout.UPRIGHT.height(), List.of(surround, screen), scene.assets());
    }

    private @Nullable InstalledPlugin game() {
        RunView run = session.pages.game();
        if (run != null) {
            return run.game();
        } else if (session.pages.top() instanceof AttractPage attract) {
            return attract.shownGame();
        }
        return session.host
                .uiState()
                .recall(MenuPage.LAST_GAME)
                .map(session.host.catalog().listing()::game)
                .orElse(null);
    }

    /** Returns a display's events with the mouse placed on the scene within the frame. */
    List<Event> within(List<Event> raw) {
        return showing && !raw.isEmpty()
                ? raw.stream().map(UprightFrame::within).toList()
                : raw;
    }

    private static Event within(Event event) {
        if (!(event instanceof MouseEvent mouse)) {
            return event;
        }
        int y = Math.max(0, Math.min(SCREEN.height() - 1, mouse.y() - SCREEN.y()));
        if (mouse.wheel() != 0) {
            return Event.mouseWheel(mouse.wheel(), mouse.x(), y);
        }
        return mouse.button()
                .<Event>map(button -> Event.mouseButton(button, mouse.kind() == MouseEvent.Kind.PRESS, mouse.x(), y))
                .orElse(Event.mouseMove(mouse.x(), y));
    }
}
