package arcade.core.session;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Header;
import arcade.core.input.Input;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.PlayerResult;
import arcade.core.run.RunView;
import arcade.core.screens.Celebration;
import arcade.core.screens.CoverArt;
import arcade.core.screens.Dialog;
import arcade.core.store.Profile;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.Layers;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** One round of a solo game, which two to four play one after the other. Each run is its player's own, ranked as usual. */
final class Turns {
    private static final int WIDTH = 44;

    private final Session session;
    private final InstalledPlugin game;
    private final ScoreTable table;
    private final List<Profile> players;
    private final List<Long> scores = new ArrayList<>();

    Turns(Session session, InstalledPlugin game, ScoreTable table, List<Profile> players) {
        this.session = session;
        this.game = game;
        this.table = table;
        this.players = players;
    }

    /** Returns whose turn it is. */
    Profile player() {
        return players.get(Math.min(scores.size(), players.size() - 1));
    }

    /** Returns what the game-over screen calls the way on. */
    String nextLabel() {
        return scores.size() + 1 < players.size()
                ? "Next: " + players.get(scores.size() + 1).name()
                : "Results";
    }

    void begin() {
        session.setTurns(this);
        show(this::handOver);
    }

    /** Ends the turn with its score, and shows the next one or the results. */
    void finish(long score) {
        scores.add(score);
        if (scores.size() < players.size()) {
            show(this::handOver);
            return;
        }
        session.localPlayers.record(this, game.id(), results());
        session.audio.play(UiSound.RECORD);
        show(this::outcome);
    }

    private boolean isOver() {
        return scores.size() == players.size();
    }

    void askToLeave() {
        session.pages.open(
                new ConfirmPage(session, "END THE ROUND?", "It will have no winner.", "Yes, end it", session::toMenu));
    }

    /** Returns what lies under the first turn's card, when no run has been played. */
    private Scene cover() {
        Area screen = Area.of(0, 0, Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT);
        CoverArt art = new CoverArt(game.header(), session.accentOf(game), new PreloadedCover(session).path(game));
        return new Scene(
                screen.width(), screen.height(), List.of(art.draw(CoverArt.Size.FULL, screen)), session.assets);
    }

    private void show(Supplier<Dialog> content) {
        RunView last = session.pages.game();
        session.pages.closeAll();
        session.pages.open(new ListPage(session) {
            private int age;

            @Override
            public void update(Input input, int steps) {
                age = Math.min(Celebration.STEPS, age + steps);
                super.update(input, steps);
            }

            @Override
            public boolean isStill() {
                return !isOver() || age == Celebration.STEPS;
            }

            @Override
            Dialog dialog() {
                return content.get();
            }

            @Override
            void back() {
                if (scores.isEmpty() || isOver()) {
                    session.toMenu();
                } else {
                    askToLeave();
                }
            }

            @Override
            public Scene scene(Supplier<Scene> beneath) {
                Scene scene = super.scene(last == null ? Turns.this::cover : last::scene);
                return isOver() && session.pages.isTop(this)
                        ? Layers.over(scene, Celebration.draw(age, "", ""))
                        : scene;
            }
        });
    }

    private Dialog handOver() {
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(
                new Dialog.Note(game.name() + " · turn " + (scores.size() + 1) + " of " + players.size(), Color.WHITE));
        if (!scores.isEmpty()) {
            notes.add(Dialog.Note.GAP);
        }
        results().forEach(result -> notes.add(LocalPlayers.row(result, "  ")));
        List<Dialog.Item> items =
                List.of(Dialog.Item.action("Play", "", () -> session.play(session.latest(game), table.choice())));
        return new Dialog(player().name().toUpperCase(Locale.ROOT), Color.CYAN, WIDTH, notes, items, "Esc menu");
    }

    private Dialog outcome() {
        List<Dialog.Item> items = List.of(
                Dialog.Item.action("Rematch", "", () -> new Turns(session, game, table, players).begin()),
                Dialog.Item.action("Menu", "Esc", session::toMenu));
        return new Dialog(
                "RESULTS",
                Color.YELLOW,
                WIDTH,
                session.localPlayers.describe(game.id(), results()),
                items,
                game.name());
    }

    private List<PlayerResult> results() {
        List<PlayerResult> results = new ArrayList<>();
        for (int i = 0; i < scores.size(); i++) {
            long best = table.lowestWins() ? Collections.min(scores) : Collections.max(scores);
            results.add(new PlayerResult(players.get(i).name(), scores.get(i), scores.get(i) == best));
        }
        return results;
    }
}
