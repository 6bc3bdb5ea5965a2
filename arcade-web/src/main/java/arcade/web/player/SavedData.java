package arcade.web.player;

import arcade.core.store.ScoreTable;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.RunCodec;
import arcade.web.client.Glue;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/** A game's best scores and progress, and the player's choices, as the browser keeps them. */
final class SavedData {
    private static final String PROGRESS = "progress";

    private final Map<String, String> values = new HashMap<>();

    /** Takes a value from the browser: one that was there, or one that another page has changed. */
    void accept(String name, String value) {
        values.put(name, value);
    }

    String text(String name) {
        return values.getOrDefault(name, "");
    }

    void put(String name, String value) {
        if (!value.equals(values.put(name, value))) {
            Glue.store(name, value);
        }
    }

    OptionalLong number(String name) {
        try {
            return OptionalLong.of(Long.parseLong(text(name)));
        } catch (NumberFormatException none) {
            return OptionalLong.empty();
        }
    }

    OptionalLong best(ScoreTable table) {
        return number(nameOf(table));
    }

    /** Keeps a score if it is a table's best. One where the lowest wins counts only once its run is over. */
    void offer(ScoreTable table, long score, boolean over) {
        OptionalLong best = best(table);
        boolean better = best.isEmpty() ? over || score > 0 : beats(table, score, best.getAsLong());
        if (table.ranks() && better && (over || !table.lowestWins())) {
            put(nameOf(table), Long.toString(score));
        }
    }

    static boolean beats(ScoreTable table, long score, long other) {
        return table.lowestWins() ? score < other : score > other;
    }

    private static String nameOf(ScoreTable table) {
        return "best " + table.rules() + " " + table.judging() + " " + table.players() + " " + table.mode()
                + (table.speed() == 100 ? "" : " at " + table.speed());
    }

    Map<String, String> progress() {
        String text = text(PROGRESS);
        try {
            return text.isEmpty()
                    ? Map.of()
                    : In.read(ByteBuffer.wrap(Base64.getDecoder().decode(text)), RunCodec::readStorage);
        } catch (IllegalArgumentException | MalformedData damaged) {
            put("damaged progress", text);
            put(PROGRESS, "");
            Glue.notice("The saved progress is damaged, and has been set aside.");
            return Map.of();
        }
    }

    void saveProgress(Map<String, String> storage) {
        Out out = new Out();
        RunCodec.writeStorage(out, storage);
        put(PROGRESS, Base64.getEncoder().encodeToString(out.toByteArray()));
    }
}
