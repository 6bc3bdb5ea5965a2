package arcade.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.electronwill.nightconfig.toml.TomlParser;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainTomlTest {
    private static final String[] PIECES = {
        "\"", "\"a\"", "\"é #\"", "[", "]", "[\"b\"", ",", ", ", " ", "\t", "\n", "\\", "0", "17", "99999", "a", "-",
        "_", "."
    };

    @Test
    void whatItReadsIsWhatTheLibraryReads() {
        Random random = new Random(1);
        int read = 0;
        for (int round = 0; round < 50_000; round++) {
            StringBuilder source = new StringBuilder();
            for (int i = random.nextInt(6); i > 0; i--) {
                source.append(PIECES[random.nextInt(PIECES.length)]);
            }
            Object value = PlainToml.value(source.toString());
            if (value != null) {
                assertThat(value)
                        .isEqualTo(new TomlParser().parse("v=" + source).get("v"));
                read++;
            }
            List<String> key = PlainToml.key(source.toString());
            if (key != null) {
                assertThat(new TomlParser().parse(source + "=1").<Object>get(key))
                        .isEqualTo(1);
                read++;
            }
        }
        assertThat(read).isGreaterThan(1000);
    }

    @Test
    void itReadsWhatTheCabinetWrites() {
        for (Object value :
                SettingsSchema.values(Settings.defaults().withPlayer("Zoë")).values()) {
            assertThat(PlainToml.value(TomlText.write(value))).isEqualTo(value);
        }
    }
}
