package arcade.runtime.wire;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Option;
import arcade.runtime.plugin.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What was found in a JAR, as bytes: for the wire, and for the catalog's cache. */
public final class InspectionCodec {
    /** No list in a header is longer. */
    private static final int MAX_ITEMS = 64;

    private static final int MAX_CLASS_NAME = 65_535;

    private InspectionCodec() {}

    public static void write(Out out, Inspection inspection) {
        out.number(inspection.plugins().size());
        for (Inspection.Found found : inspection.plugins()) {
            writeHeader(out.text(found.className()), found.header());
        }
        out.number(inspection.refusals().size());
        for (String refusal : inspection.refusals()) {
            out.text(refusal);
        }
    }

    public static Inspection read(In in) {
        List<Inspection.Found> plugins = new ArrayList<>();
        for (long left = in.number(0, Inspection.MAX_PLUGINS); left > 0; left--) {
            plugins.add(new Inspection.Found(in.text(MAX_CLASS_NAME), readHeader(in)));
        }
        List<String> refusals = new ArrayList<>();
        for (long left = in.number(0, Inspection.MAX_PLUGINS + 1); left > 0; left--) {
            refusals.add(in.text(Inspection.MAX_REASON));
        }
        return new Inspection(plugins, refusals);
    }

    private static void writeHeader(Out out, Header header) {
        out.flag(header.type() == Header.Type.GAME)
                .number(header.magic())
                .text(header.id())
                .text(header.name());
        out.text(header.version()).text(header.author()).text(header.description());
        out.number(header.players()).number(header.width()).number(header.height());
        out.flag(header.lowestScoreWins())
                .flag(header.isWindow())
                .flag(header.isTerminal())
                .flag(header.listens())
                .flag(header.demo().isPresent());
        if (header.demo().isPresent()) {
            out.text(header.demo().get()).word(header.demoSeed());
        }
        out.number(header.rulesVersion()).flag(header.cover().isPresent());
        header.cover().ifPresent(out::text);
        out.flag(header.color().isPresent());
        header.color().ifPresent(color -> out.number(color.argb()));
        out.number(header.modes().size());
        for (GameMode mode : header.modes()) {
            out.text(mode.id()).text(mode.name());
            out.number(mode.minPlayers()).number(mode.maxPlayers()).constant(mode.judging());
            out.constant(mode.scoreFormat());
        }
        out.number(header.controls().size());
        for (Map.Entry<Button, String> control : header.controls().entrySet()) {
            out.name(control.getValue()).constant(control.getKey());
        }
        out.number(header.latchedDirections().size());
        for (Button direction : header.latchedDirections()) {
            out.constant(direction);
        }
        out.number(header.options().size());
        for (Option option : header.options()) {
            out.number(option.choices().size());
            for (String choice : option.choices()) {
                out.name(choice);
            }
            out.text(option.id()).text(option.label());
        }
    }

    private static Header readHeader(In in) {
        Header header = in.flag()
                ? Header.game(in.integer(), in.text(), in.text())
                : Header.display(in.integer(), in.text(), in.text());
        header = header.withVersion(in.text())
                .withAuthor(in.text())
                .withDescription(in.text())
                .withPlayers(in.integer())
                .withScreen(in.integer(), in.integer());
        header = in.flag() ? header.withLowestScoreWins() : header;
        header = in.flag() ? header.withWindow() : header;
        header = in.flag() ? header.withTerminal() : header;
        header = in.flag() ? header.withListening() : header;
        header = in.flag() ? header.withDemo(in.text(), in.word()) : header;
        header = header.withRulesVersion(in.integer());
        header = in.flag() ? header.withCover(in.text()) : header;
        header = in.flag() ? header.withColor(Color.argb(in.integer())) : header;
        for (int left = in.countUpTo(MAX_ITEMS); left > 0; left--) {
            header = header.withMode(GameMode.of(in.text(), in.text())
                    .withPlayers(in.integer(), in.integer())
                    .withJudging(in.constant(GameMode.Judging.class))
                    .withScoreFormat(in.constant(GameMode.ScoreFormat.class)));
        }
        for (int left = in.countUpTo(MAX_ITEMS); left > 0; left--) {
            header = header.withControl(in.name(), in.constant(Button.class));
        }
        Button[] latched = new Button[in.countUpTo(MAX_ITEMS)];
        for (int i = 0; i < latched.length; i++) {
            latched[i] = in.constant(Button.class);
        }
        header = latched.length > 0 ? header.withLatchedDirections(latched) : header;
        for (int left = in.count(); left > 0; left--) {
            String[] choices = new String[in.countUpTo(MAX_ITEMS)];
            for (int i = 0; i < choices.length; i++) {
                choices[i] = in.name();
            }
            header = header.withOption(Option.of(in.text(), in.text(), choices));
        }
        return header;
    }
}
