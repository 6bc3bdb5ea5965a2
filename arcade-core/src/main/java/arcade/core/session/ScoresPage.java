package arcade.core.session;

import arcade.api.Color;
import arcade.api.Header;
import arcade.core.base.Failure;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Recording;
import arcade.core.screens.BestScores;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.render.Scene;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A game's score tables, from which a run can be watched or exported. */
final class ScoresPage extends ListPage {
    private static final int ROWS = 100;

    private static final List<String> PERIODS = List.of("all time", "today", "this week");

    private final InstalledPlugin game;
    /** The tables of clean runs that this version of the game fills. */
    private final List<ScoreTable> current;

    private final LiveQuery<ScoreTable> stored;
    private final LiveQuery<RunRecord> runs;
    private final boolean corrects;
    private ScoreTable table;
    private int period;

    /** {@code corrects} is whether scores can be removed and renamed here. */
    ScoresPage(Session session, InstalledPlugin game, boolean corrects) {
        super(session);
        this.corrects = corrects;
        this.game = game;
        current = ScoreTable.all(game.header());
        table = ScoreTable.of(game.header());
        stored = new LiveQuery<>(session.host, session.host.store()::tables);
        runs = new LiveQuery<>(session.host, this::best);
    }

    /** Days begin at this machine's midnight, and weeks on Monday. */
    private CompletableFuture<List<RunRecord>> best() {
        if (period == 0 || table.isDaily()) {
            return session.host.store().best(table, ROWS);
        }
        ZoneId zone = ZoneId.systemDefault();
        LocalDate first =
                period == 1 ? LocalDate.now(zone) : LocalDate.now(zone).with(DayOfWeek.MONDAY);
        return session.host.store().bestSince(table, first.atStartOfDay(zone).toInstant(), ROWS);
    }

    /** Returns this version's clean, daily and rewound tables, and then all others that have scores, past challenges last. */
    private List<ScoreTable> tables() {
        LocalDate today = session.host.clock().today();
        Comparator<ScoreTable> latestFirst =
                Comparator.comparing(ScoreTable::day).reversed();
        return Stream.of(
                        current.stream(),
                        current.stream().map(each -> each.on(today)),
                        current.stream().map(ScoreTable::rewound),
                        stored.get().stream()
                                .sorted(Comparator.comparing(ScoreTable::isDaily)
                                        .thenComparing(latestFirst)))
                .flatMap(tables -> tables)
                .filter(each -> each.game().equals(game.id()))
                .distinct()
                .toList();
    }

    /** Returns a line of a score table, 32 cells wide. */
    static String row(int rank, RunRecord run, Header game) {
        return Words.padLeft(Integer.toString(rank), 4) + "  " + Words.pad(run.player(), 12)
                + Words.padLeft(score(run, game), 12) + (run.verified() ? " ✓" : "  ");
    }

    private static String score(RunRecord run, Header game) {
        return Words.scoreFormat(game, run.table().choice()).format(run.score());
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items = new ArrayList<>();
        List<ScoreTable> tables = tables();
        boolean earlier = current.stream().noneMatch(each -> each.equals(table.normal()));
        String name = table.describe() + (earlier ? ", earlier rules" : "");
        if (tables.isEmpty()) {
            List<Dialog.Note> notes = List.of(new Dialog.Note("None of its modes is ranked by score", Color.SILVER));
            return new Dialog(title(), Color.YELLOW, 62, notes, items, "Esc back");
        } else if (!table.ranks()) {
            table = tables.get(0);
            runs.reset();
        }
        String mode = Words.describe(game.header(), table.choice());
        items.add(Dialog.Item.setting(mode.isEmpty() ? "Table" : mode, name, direction -> {
            table = tables.get(Math.floorMod(tables.indexOf(table) + direction, tables.size()));
            runs.reset();
        }));
        items.add(
                table.isDaily()
                        ? Dialog.Item.action("Challenge of", table.day(), () -> {})
                        : Dialog.Item.setting("Period", PERIODS.get(period), direction -> {
                            period = Math.floorMod(period + direction, PERIODS.size());
                            runs.reset();
                        }));
        for (RunRecord run : runs.get()) {
            String facts = Words.time(run.steps()) + "  " + run.date();
            items.add(Dialog.Item.action(row(items.size() - 1, run, game.header()), facts, () -> offer(run))
                    .withColor(BestScores.colorOf(items.size() - 1)));
        }
        String hint = items.size() > 2 ? "✓ verified · choose a run" : "No scores here yet · ←→ change";
        return new Dialog(title(), Color.YELLOW, 62, List.of(), items, hint + " · Esc back");
    }

    private String title() {
        return game.name().toUpperCase(Locale.ROOT);
    }

    private void offer(RunRecord run) {
        List<Dialog.Item> items = new ArrayList<>();
        if (run.hasReplay()) {
            items.add(action("Watch", run, session::watch));
        }
        if (run.hasReplay() && session.can(Permission.PLAY)) {
            items.add(action("Race it", run, session.starter::race));
        }
        if (run.hasReplay() && session.can(Permission.CAPTURE)) {
            items.add(action("Export as a .replay file", run, session.captures::replay));
            items.add(action("Export as a GIF", run, session.captures::gif));
        }
        if (corrects) {
            items.addAll(ServicePage.corrections(session, run, this));
        }
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(new Dialog.Note(run.player() + " · " + score(run, game.header()), Color.WHITE));
        if (!run.hasReplay()) {
            notes.add(new Dialog.Note("Its replay is no longer kept", Color.GRAY));
        }
        session.pages.open(ListPage.of(session, () -> new Dialog("RUN", Color.YELLOW, 40, notes, items, "Esc back")));
    }

    private Dialog.Item action(String label, RunRecord run, Consumer<Recording> use) {
        return Dialog.Item.action(label, "", () -> fetch(run, use));
    }

    private void fetch(RunRecord run, Consumer<Recording> use) {
        CompletableFuture<Recording> recording =
                session.host.recording(session.host.store().replay(run.id()));
        Scene before = session.pages.scene();
        session.pages.open(new ModalPage(session) {
            private int age;

            @Override
            public void update(Input input, int steps) {
                age += steps;
                if (input.events().stream().anyMatch(Presses::cancels)) {
                    leave();
                } else if (recording.isDone()) {
                    leave();
                    try {
                        use.accept(recording.join());
                    } catch (CompletionException e) {
                        session.notices.accept(Failure.explain(e));
                    }
                }
            }

            @Override
            public Scene scene(Supplier<Scene> beneath) {
                return session.layers.loading(before, "LOADING", age, -1);
            }

            @Override
            void leave() {
                session.pages.backTo(ScoresPage.this);
            }
        });
    }
}
