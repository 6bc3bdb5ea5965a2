package arcade.kit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Area;
import arcade.api.Sprite;
import arcade.kit.animation.Animation;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    /** Returns the data of frames that are 16×24, and show for 50 ms or 3 steps each. */
    private static String sheet(boolean hash, int frames, String tags) {
        String list = IntStream.range(0, frames)
                .mapToObj(i ->
                        (hash ? "\"hero %d.aseprite\": {" : "{ \"filename\": \"hero %d.aseprite\",").formatted(8 + i)
                                + """
                        "frame": { "x": %d, "y": 0, "w": 16, "h": 24 },
                        "rotated": false,
                        "trimmed": false,
                        "spriteSourceSize": { "x": 0, "y": 0, "w": 16, "h": 24 },
                        "sourceSize": { "w": 16, "h": 24 },
                        "duration": 50 }""".formatted(16 * i))
                .collect(Collectors.joining(",\n", hash ? "{" : "[", hash ? "}" : "]"));
        return """
                { "frames": %s,
                 "meta": { "app": "https://www.aseprite.org/", "version": "1.3", "image": "hero.png",
                  "format": "RGBA8888", "size": { "w": 64, "h": 24 }, "scale": "1", "frameTags": [%s],
                  "layers": [{ "name": "Layer 1", "opacity": 255, "blendMode": "normal" }], "slices": [] } }
                """.formatted(list, tags);
    }

    private static Aseprite parse(String text) {
        return Aseprite.read(GameFiles.with("art/hero.json", text), "art/hero.json");
    }

    private static String frames(Animation animation) {
        return IntStream.range(0, 9)
                .mapToObj(i -> "" + animation.at(3 * i).source().orElseThrow().x() / 16)
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void framesComeInTheFilesOrderForTheirDurations(boolean hash) {
        Aseprite sheet = parse(sheet(hash, 4, "").replaceFirst("\"duration\": 50", "\"duration\": 150"));

        assertThat(frames(sheet.animation())).isEqualTo("000123000");
        assertThat(sheet.animation().at(9))
                .isEqualTo(Sprite.of("art/hero.png", 0, 0)
                        .withSource(Area.of(16, 0, 16, 24))
                        .withPivot(8, 24));
        assertThat(frames(parse(sheet(hash, 1, "")).animation())).isEqualTo("000000000");
    }

    @ParameterizedTest
    @CsvSource({
        "forward, 3, 0, 123123123",
        "reverse, 3, 0, 321321321",
        "pingpong, 3, 0, 123212321",
        "pingpong_reverse, 3, 0, 321232123",
        "pingpong, 2, 0, 121212121",
        "pingpong, 1, 0, 111111111",
        "forward, 3, 2, 123123333",
        "pingpong, 3, 1, 123333333",
        "pingpong, 3, 2, 123211111",
        "pingpong_reverse, 3, 3, 321232111"
    })
    void aTagPlaysInItsDirectionAsOftenAsItSays(String direction, int to, int repeat, String shown) {
        String tag = "{ \"name\": \"run\", \"from\": 1, \"to\": %d, \"direction\": \"%s\"%s, \"color\": \"#000000ff\" }"
                .formatted(to, direction, repeat == 0 ? "" : ", \"repeat\": \"" + repeat + "\"");
        Aseprite sheet = parse(sheet(true, 4, tag));

        assertThat(frames(sheet.animation("run"))).isEqualTo(shown);
        assertThat(sheet.animation("run")).isSameAs(sheet.animation("run"));
    }

    @Test
    void aHashWhoseKeysWereSortedGoesByItsFrameNumbersIfThoseAloneDiffer() {
        String sorted = sheet(true, 3, "").replace("hero 8", "hero 11");

        assertThat(frames(parse(sorted).animation())).isEqualTo("120120120");
        assertThat(frames(parse(sorted.replace("hero 9", "run 9")).animation())).isEqualTo("012012012");
    }

    @Test
    void aTrimmedAndPaddedFrameKeepsThePivotOfTheWholeOne() {
        String text = sheet(true, 1, "")
                .replace(
                        "\"frame\": { \"x\": 0, \"y\": 0, \"w\": 16, \"h\": 24",
                        "\"frame\": { \"x\": 0, \"y\": 0, \"w\": 8, \"h\": 12")
                .replace("\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 24", "\"x\": 3, \"y\": 9, \"w\": 6, \"h\": 10");

        assertThat(parse(text).animation().at(0))
                .extracting(Sprite::pivotX, Sprite::pivotY)
                .containsExactly(6, 16);
        assertThat(Aseprite.read(GameFiles.with("a", text), "a", 0, 0)
                        .animation()
                        .at(0))
                .extracting(Sprite::pivotX, Sprite::pivotY)
                .containsExactly(-2, -8);
    }

    @ParameterizedTest
    @CsvSource({
        "C:\\\\Users\\\\ada\\\\hero.png, art/hero.png",
        "/home/ada/hero.png, art/hero.png",
        "../sheets/hero.png, sheets/hero.png"
    })
    void thePictureIsFoundFromTheData(String saved, String path) {
        assertThat(parse(sheet(true, 1, "").replace("hero.png", saved))
                        .resource()
                        .path())
                .isEqualTo(path);
    }

    @Test
    void anErrorNamesTheFileAndThePlace() {
        assertThatThrownBy(() -> parse(sheet(false, 2, "{ \"name\": \"run\", \"from\": 0, \"to\": 2 }")))
                .hasMessageStartingWith(
                        "art/hero.json, meta.frameTags[0]: the tag \"run\" ends at frame 2, but the last is 1");
        assertThatThrownBy(() -> parse(sheet(false, 2, "").replace("\"x\": 16", "\"x\": -1")))
                .hasMessageStartingWith("art/hero.json, frames[1].frame: \"x\" must be a whole number from 0 to 4096");
        assertThatThrownBy(() -> parse(sheet(true, 0, ""))).hasMessage("art/hero.json: it has no frames");
        assertThatThrownBy(() -> parse("\u0001\u0002")).hasMessageContaining("neither XML nor JSON");
        assertThatThrownBy(() -> parse(sheet(true, 1, "")).animation("run"))
                .hasMessage("art/hero.json: there is no tag \"run\", nor any other: export it with \"Tags\" ticked");
    }
}
