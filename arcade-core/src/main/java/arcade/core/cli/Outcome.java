package arcade.core.cli;

import arcade.api.Standings;
import arcade.core.base.Printable;
import arcade.core.process.GameFault;
import arcade.core.replay.RunStatus;
import arcade.core.run.Timeline;
import arcade.runtime.step.ModeChoice;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HexFormat;

/** Prints how a headless run came out. */
final class Outcome {
    private Outcome() {}

    static void print(Timeline run, boolean json) throws IOException {
        RunStatus end = run.status();
        String hash = HexFormat.of().toHexDigits(end.hash());
        if (!json) {
            System.out.println(run.game().id() + ": " + end.steps() + " frames, score " + end.score()
                    + (end.over() ? ", game over" : "") + ", hash " + hash);
            run.standings().ifPresent(Outcome::print);
            return;
        }
        Json.print(out -> {
            out.writeStartObject();
            out.writeStringField("game", run.game().id());
            out.writeNumberField("frames", end.steps());
            out.writeNumberField("score", end.score());
            out.writeBooleanField("over", end.over());
            out.writeStringField("hash", hash);
            ModeChoice choice = run.view().choice();
            if (!choice.mode().isEmpty()) {
                out.writeStringField("mode", choice.mode());
                out.writeNumberField("players", choice.players());
            }
            if (run.standings().isPresent()) {
                write(run.standings().get(), out);
            }
            out.writeEndObject();
        });
    }

    private static void print(Standings standings) {
        for (int player = 1; player <= standings.players(); player++) {
            System.out.println("player " + player + ": score " + standings.score(player)
                    + (standings.hasWon(player) ? ", won" : ""));
        }
    }

    private static void write(Standings standings, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("standings");
        for (int player = 1; player <= standings.players(); player++) {
            out.writeStartObject();
            out.writeNumberField("score", standings.score(player));
            out.writeBooleanField("won", standings.hasWon(player));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    /** Reports a game's fault, with its own stack trace, and returns the exit status. */
    static int fault(Timeline run, GameFault fault) {
        RunStatus reached = run.status();
        long score = fault.steps() >= reached.steps() ? fault.score() : reached.score();
        Main.warn(run.game().name() + " (" + run.game().id() + ") " + fault.getMessage() + ", " + run.whenItFailed()
                + (fault.steps() == 0 && reached.steps() == 0 ? "" : ", with a score of " + score));
        System.err.print(Printable.text(fault.report().trace()));
        return 1;
    }
}
