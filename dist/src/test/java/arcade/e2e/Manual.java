package arcade.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The listings in the manual's pages. */
final class Manual {
    private static final Pattern FENCED = Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```$");

    record Listing(String language, String text) {}

    private Manual() {}

    static List<Listing> listings(String page) throws IOException {
        return FENCED.matcher(Files.readString(Arcade.CHECKOUT.resolve("docs").resolve(page)))
                .results()
                .map(match -> new Listing(match.group(1), match.group(2)))
                .toList();
    }
}
