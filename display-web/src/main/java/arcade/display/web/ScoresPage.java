package arcade.display.web;

import static org.eclipse.jetty.util.StringUtil.sanitizeXmlString;

import arcade.api.server.ScoreBoard;
import java.util.List;
import java.util.stream.Collectors;

/** The read-only page of score tables, for a screen on a wall. */
final class ScoresPage {
    private final String template;

    ScoresPage(String template) {
        this.template = template;
    }

    String html(List<ScoreBoard> boards) {
        String sections = boards.stream().map(ScoresPage::section).collect(Collectors.joining());
        return template.replace("{{tables}}", boards.isEmpty() ? "<p>No scores yet. Be the first!</p>" : sections);
    }

    private static String section(ScoreBoard board) {
        String rows = board.rows().stream()
                .map(row -> "<li><bdi>%s</bdi><b>%s</b><i>%s</i></li>"
                        .formatted(
                                sanitizeXmlString(row.player()),
                                sanitizeXmlString(row.score()),
                                row.verified() ? "✓" : ""))
                .collect(Collectors.joining());
        return "<section><h2>%s</h2><h3>%s</h3><ol>%s</ol></section>\n"
                .formatted(sanitizeXmlString(board.game()), sanitizeXmlString(board.table()), rows);
    }
}
