package arcade.core.session;

import arcade.api.Color;
import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.replay.Replay;
import arcade.core.run.Origin;
import arcade.core.run.PlayerResult;
import arcade.core.run.Recording;
import arcade.core.run.Run;
import arcade.core.run.Seat;
import arcade.core.screens.Celebration;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.Layers;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The end of a run: its score, its place in the table, and what to do next. */
final class GameOverPage extends ListPage {
    /** Input is ignored until it has stopped for this long, so that the last shots of a game choose nothing. */
    private static final int IGNORE_INPUT_STEPS = 40;

    private static final int MAX_IGNORE_INPUT_STEPS = 3 * Ticks.PER_SECOND;

    private static final int BLINK_STEPS = 5 * Ticks.PER_SECOND;

    private static final int WIDTH = 44;

    private final PlayPage play;
    private final Seat seat;
    private final Run run;
    private int age;
    private int ignoreInputUntil = IGNORE_INPUT_STEPS;
    private boolean announced;
    private boolean signed;

    /** For how long a record or a win has been celebrated, or -1. */
    private int celebrated = -1;

    GameOverPage(Session session, PlayPage play, Seat seat) {
        super(session);
        this.play = play;
        this.seat = seat;
        run = seat.run();
        signed = session.can(Permission.OWN_SESSION)
                || !seat.leads()
                || run.origin() instanceof Origin.Race
                || !run.table().ranks();
    }

    @Override
    public void update(Input input, int steps) {
        age += steps;
        celebrated = celebrated < 0 ? celebrated : Math.min(Celebration.STEPS, celebrated + steps);
        if (age < ignoreInputUntil && Presses.any(input.events())) {
            ignoreInputUntil = Math.min(age + IGNORE_INPUT_STEPS, MAX_IGNORE_INPUT_STEPS);
        }

        if (!announced && age >= IGNORE_INPUT_STEPS && run.table().hasWinner()) {
            announced = true;
            if (run.results().stream().anyMatch(PlayerResult::won)) {
                celebrate();
            }
        }
        Ranking place = place();
        if (place != null && !announced && signed && age >= IGNORE_INPUT_STEPS) {
            announced = true;
            if (isRecord(place)) {
                celebrate();
            }
        }
        if (!signed && age >= ignoreInputUntil) {
            signed = true;
            session.pages.open(new InitialsPage(session, result(), initials -> run.rename(seat, initials)));
        } else if (age < ignoreInputUntil || !seat.leads() || !session.offerConflict()) {
            super.update(age < ignoreInputUntil ? Input.NONE : input, steps);
        }
    }

    private void celebrate() {
        session.audio.play(UiSound.RECORD);
        celebrated = 0;
    }

    private Header header() {
        return run.view().game().header();
    }

    private ScoreFormat format() {
        return Words.scoreFormat(header(), run.table().choice());
    }

    private String result() {
        return Words.result(run.view().status().score(), format());
    }

    private @Nullable Ranking place() {
        CompletableFuture<Optional<Ranking>> ranking = run.ranking();
        return ranking.isDone() && !ranking.isCompletedExceptionally()
                ? ranking.join().orElse(null)
                : null;
    }

    private boolean isRecord(Ranking place) {
        return place.rank() == 1
                && !place.run().rewound()
                && (place.run().score() != 0 || place.top().size() > 1);
    }

    @Override
    Dialog dialog() {
        List<Dialog.Note> notes = new ArrayList<>();
        ScoreTable table = run.table();
        List<PlayerResult> results = run.results();
        if (table.hasWinner()) {
            notes.addAll(session.localPlayers.describe(table.game(), results));
        } else {
            notes.add(new Dialog.Note(result(), Color.WHITE));
            for (PlayerResult result : results.size() > 1 ? results : List.<PlayerResult>of()) {
                notes.add(LocalPlayers.row(result, "  "));
            }
        }
        if (!signed) {
            return new Dialog("GAME OVER", Color.RED, WIDTH, notes, List.of(), "");
        }
        if (run.origin() instanceof Origin.Race race) {
            notes.add(outcome(race.rival()));
            notes.add(new Dialog.Note("A race is not ranked", Color.GRAY));
        } else if (table.ranks()) {
            Ranking place = place();
            notes.add(verdict(place));
            notes.add(new Dialog.Note(place == null ? "" : gap(place), Color.SILVER));
            notes.add(Dialog.Note.GAP);
            for (int i = 0; i < Ranking.ROWS; i++) {
                notes.add(place == null ? Dialog.Note.GAP : row(place, i));
            }
        }
        List<Dialog.Item> items = new ArrayList<>();
        if (seat.leads()) {
            Turns turns = session.turns();
            items.addAll(HotkeyItems.of(
                    session,
                    turns != null ? turns.nextLabel() : table.hasWinner() ? "Rematch" : "Play again",
                    Command.RESTART));
        }
        if (session.can(Permission.PLAY)) {
            items.add(Dialog.Item.action(
                    "Watch the replay",
                    "",
                    () -> session.watch(new Recording(run.view().game(), run.replay()))));
        }
        items.addAll(play.rewindItem());
        items.addAll(play.modeItem());
        items.add(Dialog.Item.action(seat.leads() ? "Menu" : "Back", "Esc", this::back));
        return new Dialog(
                "GAME OVER",
                celebrated < 0 ? Color.RED : Color.YELLOW,
                WIDTH,
                notes,
                items,
                seat.leads() ? "" : "Waiting for " + run.leader().profile().name());
    }

    /** A rank is shown only once the score is on the disk. */
    private Dialog.Note verdict(@Nullable Ranking place) {
        if (!run.ranking().isDone() && session.host.store().isWritable()) {
            return new Dialog.Note("Saving…", Color.GRAY);
        } else if (!run.view().game().installed()) {
            return new Dialog.Note("Not ranked: the JAR is not installed", Color.GRAY);
        } else if (place == null) {
            return new Dialog.Note("This score could not be saved yet", Color.ORANGE);
        } else if (place.rank() == 0) {
            return new Dialog.Note("Not ranked: the seed was chosen", Color.GRAY);
        } else if (isRecord(place)) {
            return new Dialog.Note(
                    "★ RANK 1 "
                            + (place.run().table().isNormal()
                                    ? "· NEW BEST"
                                    : "of " + place.run().table().describe()) + " ★",
                    age / 20 % 2 == 0 || age > BLINK_STEPS || !session.effects().flashes()
                            ? Color.YELLOW
                            : Color.WHITE);
        }
        return new Dialog.Note(
                "RANK " + Words.number(place.rank())
                        + (place.run().table().isNormal()
                                ? ""
                                : " of " + place.run().table().describe()),
                Color.CYAN);
    }

    /** Says how far the run is from the next rank or, if it is the first, from the second. */
    private String gap(Ranking place) {
        long score = place.run().score();
        String player = place.run().player();
        if (place.above().isPresent()) {
            RunRecord above = place.above().get();
            boolean own = above.player().equals(player);
            return above.score() == score
                    ? "Level with " + (own ? "your earlier run" : above.player() + ", who was earlier")
                    : distance(score, above.score()) + " behind " + (own ? "your run" : above.player()) + " at rank "
                            + Words.number(place.rank() - 1);
        } else if (place.rank() == 1 && place.top().size() > 1) {
            RunRecord second = place.top().get(1);
            return distance(score, second.score()) + " ahead of "
                    + (second.player().equals(player) ? "your previous best" : second.player());
        }
        return "";
    }

    private String distance(long one, long other) {
        long difference = Math.max(one, other) - Math.min(one, other);
        return difference < 0 ? "Far" : format().format(difference);
    }

    private Dialog.Note outcome(Replay rival) {
        long score = run.view().status().score();
        long theirs = rival.end().score();
        if (score == theirs) {
            return new Dialog.Note("Level with " + rival.player(), Color.CYAN);
        }
        boolean won = run.table().lowestWins() ? score < theirs : score > theirs;
        return new Dialog.Note(
                distance(score, theirs) + (won ? " ahead of " : " behind ") + rival.player(),
                won ? Color.YELLOW : Color.CYAN);
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene scene = super.scene(beneath);
        if (celebrated < 0 || !session.pages.isTop(this)) {
            return scene;
        }
        boolean win = run.table().hasWinner();
        return Layers.over(scene, Celebration.draw(celebrated, win ? "" : "NEW", win ? "" : "BEST"));
    }

    @Override
    public boolean isStill() {
        return super.isStill() && (celebrated < 0 || celebrated == Celebration.STEPS);
    }

    /** The last row is this run's own if it ranks lower than the table goes. */
    private Dialog.Note row(Ranking place, int index) {
        boolean own = place.rank() == index + 1 || (index == Ranking.ROWS - 1 && place.rank() > Ranking.ROWS);
        if (!own && index >= place.top().size()) {
            return new Dialog.Note(Words.pad(Words.padLeft(Integer.toString(index + 1), 4) + "  ···", 32), Color.SLATE);
        }
        String row = own
                ? ScoresPage.row(place.rank(), place.run(), header())
                : ScoresPage.row(index + 1, place.top().get(index), header());
        return new Dialog.Note(row, own ? Color.YELLOW : Color.SILVER);
    }

    @Override
    void back() {
        Turns turns = session.turns();
        if (turns == null) {
            session.toMenu();
        } else {
            turns.askToLeave();
        }
    }

    @Override
    public Mode mode() {
        return Mode.OVER_GAME;
    }

    @Override
    public boolean isSounding() {
        return age < Run.ECHO_STEPS;
    }
}
