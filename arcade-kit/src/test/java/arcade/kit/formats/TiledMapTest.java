package arcade.kit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.kit.Body;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.TextFile;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.formats.MapObject.Point;
import arcade.kit.formats.MapObject.Shape;
import arcade.testing.GameTester;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledMapTest {
    /** Shows a map on a screen of 80×64. */
    static final class Viewer extends Game {
        TiledMap map;
        Camera camera;
        int time;

        @Override
        public Header getHeader() {
            return Header.game(MAGIC, "viewer", "Viewer").withScreen(80, 64);
        }

        @Override
        protected void draw(Canvas canvas) {
            if (map != null) {
                map.draw(canvas, camera, time, map.layers().get(0).name(), scene -> {});
            }
        }
    }

    private final Viewer plugin = new Viewer();
    private final GameTester game = GameTester.of(plugin);
    private final Viewer viewer = Game.playing(plugin);

    static Stream<String> saved() {
        return Stream.concat(
                Stream.of("xml.tmx"),
                Stream.of("csv", "base64", "zlib", "gzip", "zstd", "infinite-zlib")
                        .flatMap(name -> Stream.of(name + ".tmx", name + ".tmj")));
    }

    private static TiledMap read(String name) {
        return TiledMap.read(Viewer.class, "tiled/maps/" + name);
    }

    private static String text(String name) {
        return TextFile.read(Viewer.class, "tiled/maps/" + name);
    }

    private static TiledMap parse(String text) {
        return TiledMap.read(GameFiles.with("tiled/maps/m", text), "tiled/maps/m");
    }

    private static TiledMap edited(String name, String from, String to) {
        assertThat(text(name)).contains(from);
        return parse(text(name).replace(from, to));
    }

    private int[] show(TiledMap map) {
        viewer.map = map;
        viewer.camera = viewer.newWorld(map.width(), map.height()).newCamera(Area.of(0, 0, 80, 64));
        return picture();
    }

    private int[] picture() {
        return game.step().pixels().argb().clone();
    }

    @ParameterizedTest
    @MethodSource("saved")
    void itLooksAsTiledDrawsIt(String name) throws IOException {
        BufferedImage expected = ImageIO.read(Viewer.class.getResource("/tiled/rendered.png"));
        int[] pixels = show(read(name));

        for (int i = 0; i < pixels.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = ((pixels[i] >> shift) & 0xFF) - ((expected.getRGB(i % 80, i / 80) >> shift) & 0xFF);
                // The half-transparent layer is rounded differently.
                assertThat(difference).as("at %d,%d", i % 80, i / 80).isBetween(-2, 2);
            }
        }
        assertThat(game.problems()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("saved")
    void itHasTheLayersObjectsAndPropertiesThatWereSaved(String name) {
        TiledMap map = read(name);

        assertThat(List.of(map.width(), map.height(), map.columns(), map.rows()))
                .containsExactly(80, 64, 10, 8);
        assertThat(map.layers())
                .extracting(MapLayer::name)
                .containsExactly("sky", "ground", "trees", "secret", "tinted", "scenery", "actors");
        assertThat(map.resources())
                .extracting(Resource::path)
                .containsExactly("tiled/art/sheet.png", "tiled/art/tree.png", "tiled/art/sky.png");
        assertThat(map.layer("actors").objects())
                .extracting(MapObject::type, MapObject::shape, MapObject::x, MapObject::y, MapObject::height)
                .containsExactly(
                        tuple("spawn", Shape.POINT, 104.5, 206.0, 0.0),
                        tuple("", Shape.ELLIPSE, 101.0, 202.0, 4.0),
                        tuple("rock", Shape.TILE, 108.0, 224.0, 16.0),
                        tuple("", Shape.POLYLINE, 110.0, 210.0, 0.0),
                        tuple("", Shape.POLYGON, 100.0, 200.0, 0.0),
                        tuple("", Shape.TEXT, 100.0, 200.0, 10.0),
                        tuple("", Shape.RECTANGLE, 102.0, 203.0, 6.0));
        assertThat(map.object(4).orElseThrow().points())
                .containsExactly(new Point(110, 210), new Point(110, 218), new Point(112.5, 218));
        assertThat(map.object(6).orElseThrow().text()).isEqualTo("Go → east");

        MapProperties own = map.properties();
        assertThat(own.names()).containsExactly("boss", "fog", "gravity", "next", "title");
        assertThat(own.text("title", "")).isEqualTo("Höhle & \"Co\"\nsecond line");
        assertThat(own.text("next", "")).isEqualTo("tiled/maps/two.tmx");
        assertThat(own.number("gravity", 1)).isEqualTo(0.25);
        assertThat(own.color("fog", Color.RED)).isEqualTo(Color.argb(0x80112233));
        assertThat(map.layer("actors").properties().integer("depth", 0)).isEqualTo(2);

        MapObject boulder = map.object(own.integer("boss", 0)).orElseThrow();
        assertThat(boulder.name()).isEqualTo("boulder");
        assertThat(boulder.tile().orElseThrow().properties().flag("hard")).isTrue();
        assertThat(boulder.properties().flag("hard")).isFalse();
        assertThat(boulder.properties().integer("worth", 0)).isEqualTo(5);
        assertThat(boulder.properties().text("sound", "")).isEqualTo("tiled/sets/thud.wav");

        assertThat(map.layer("ground").tile(6, 0).orElseThrow())
                .extracting(MapTile::id, MapTile::isFlippedX, MapTile::isFlippedY, MapTile::isFlippedDiagonally)
                .containsExactly(1, true, false, true);
        assertThat(map.layer("ground").tile(-1, 1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv.tmx", "zstd.tmx", "csv.tmj"})
    void aFileAsWindowsSavesItIsTheSame(String name) {
        String windows = "\uFEFF" + text(name).replace("\n", "\r\n").replace("../sets/", "..\\sets\\");

        assertThat(show(parse(windows))).isEqualTo(show(read(name)));
        assertThat(parse(windows).properties().text("title", "")).doesNotContain("\r");
    }

    @Test
    void theMembersOfAClassPropertyAreNamedWithDots() {
        TiledMap xml = edited("csv.tmx", "<property name=\"boss\" type=\"object\" value=\"3\"/>", """
                <property name="loot" type="class" propertytype="Loot"><properties>
                  <property name="gold" type="int" value="7"/>
                  <property name="key" type="class"><properties>
                    <property name="red" type="bool" value="true"/>
                  </properties></property>
                </properties></property>""");
        TiledMap json = edited("csv.tmj", "\"name\":\"boss\",", """
                "name":"loot", "type":"class", "value":{"gold":7, "key":{"red":true}}}, {"name":"boss",""");

        for (TiledMap map : List.of(xml, json)) {
            assertThat(map.properties().integer("loot.gold", 0)).isEqualTo(7);
            assertThat(map.properties().flag("loot.key.red")).isTrue();
        }
    }

    @Test
    void whatTiled19AddedIsRead() {
        TiledMap map = parse("""
                <map version="1.9" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit">
                    <tile id="0" class="bush" x="2" y="4" width="2" height="4">
                      <image source="../art/tree.png" width="10" height="16"/>
                    </tile>
                  </tileset>
                  <layer width="1" height="1"><data encoding="csv">1</data></layer>
                  <objectgroup><object class="door"/></objectgroup>
                </map>""");
        show(map);

        assertThat(map.objects().get(0).type()).isEqualTo("door");
        assertThat(game.drawables(TileMap.class).get(0).tiles())
                .extracting(tile -> tile.source().orElseThrow(), tile -> tile.scaleX(), tile -> tile.x())
                .containsExactly(tuple(Area.of(2, 4, 2, 4), 2.0, 2));
        assertThat(map.tile("bush").id()).isZero();
    }

    @Test
    void tilesAreAnimatedAndLayersCanBeShown() {
        int[] first = show(read("csv.tmx"));
        viewer.time = 5;
        assertThat(picture()).isEqualTo(first);
        viewer.time = 6;
        assertThat(picture()).isNotEqualTo(first);
        viewer.time = 9;
        assertThat(picture()).isEqualTo(first);

        viewer.map.layer("secret").setVisible(true);
        assertThat(picture()).isNotEqualTo(first);
    }

    @Test
    void wallsAndThePictureFollowAChangedTile() {
        int[] before = show(read("csv.tmx"));
        MapLayer ground = viewer.map.layer("ground");
        World world = viewer.world();
        world.add(ground.walls(tile -> tile.type().equals("rock")));
        world.solid(Body.class, Walls.class);
        Body onRock = world.add(new Body(8, 8) {}, 72, 40);
        Body onOther = world.add(new Body(8, 8) {}, 8, 40);
        game.step(20);
        assertThat(onRock.isOnGround()).isTrue();
        assertThat(onOther.isOnGround()).isFalse();

        ground.setTile(9, 7, null);
        assertThat(picture()).isNotEqualTo(before);
        assertThat(onRock.isOnGround()).isFalse();

        ground.setTile(9, 7, viewer.map.tile("rock"));
        assertThat(picture()).isEqualTo(before);
    }

    private static String filled(int side, String layerAttributes) {
        return """
                <map orientation="orthogonal" width="%d" height="%1$d" tilewidth="8" tileheight="8"
                    parallaxoriginx="400" parallaxoriginy="200">
                  <tileset firstgid="1" source="../sets/sheet.tsx"/>
                  <layer width="%1$d" height="%1$d" %s><data encoding="csv">%s1</data></layer>
                </map>""".formatted(side, layerAttributes, "1,2,3,5,6,2,2,".repeat(side * side / 7));
    }

    @Test
    void aLargeMapIsDrawnOnlyNearTheViewAndLeavesNoGap() {
        show(parse(filled(1002, "offsetx=\"-3\"")));
        for (int at = 100; at < 7900; at += 97) {
            viewer.camera.centerOn(at, 8000 - at);
            viewer.camera.shake(6);

            assertThat(picture()[80 * 63 + 79]).isNotEqualTo(Color.BLACK.argb());
            assertThat(game.drawables(TileMap.class)).allMatch(map -> map.columns() * map.rows() <= 24 * 24);
        }
    }

    @Test
    void sceneryIsDrawnWhereverTheViewGoes() {
        show(parse("""
                <map orientation="orthogonal" width="500" height="8" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" source="../sets/sheet.tsx"/>
                  <objectgroup><object gid="2" x="200" y="32"/><object gid="2" x="3000" y="32"/></objectgroup>
                </map>"""));
        for (int x : new int[] {200, 3000, 200}) {
            viewer.camera.centerOn(x + 150, 32);
            picture();
            assertThat(game.drawables(Sprite.class)).isEmpty();

            viewer.camera.centerOn(x, 32);
            picture();
            assertThat(game.drawables(Sprite.class)).hasSize(1);
        }
    }

    @Test
    void aParallaxLayerIsInLineWhenTheOriginIsInTheMiddleAndThenMovesSlower() {
        show(parse(filled(99, "")));
        viewer.camera.centerOn(400, 200);
        int[] atOrigin = picture();
        viewer.camera.centerOn(450, 280);
        int[] further = picture();

        show(parse(filled(99, "parallaxx=\"0.5\" parallaxy=\"0.25\"")));
        viewer.camera.centerOn(400, 200);
        assertThat(picture()).isEqualTo(atOrigin);
        viewer.camera.centerOn(500, 520);
        assertThat(picture()).isEqualTo(further);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            csv.tmx  | orthogonal      | isometric     | m, line 2: "orientation" must be orthogonal, not "isometric"
            csv.tmx  | sheet.tsx       | gone.tsx      | m, line 11: cannot use the tileset. The game's resources have no tiled/sets/gone.tsx
            csv.tmx  | sheet.tsx       | boulder.tx    | tiled/sets/boulder.tx, line 2: it is not a Tiled tileset, but a template
            csv.tmx  | ../sets/sheet   | ../../../up   | m, line 11: ../../../up.tsx is outside the game's resources
            csv.tmx  | ../art/tree     | C:/art/tree   | m, line 15: C:/art/tree.png is outside the game's resources
            csv.tmx  | tree.png"       | t" trans="ff00ff" | m, line 15: a transparent colour is not supported
            csv.tmx  | 1,2,3,4,5,6     | 1,2,x,4,5,6   | m, line 25: "value 73" must be a number, not "x"
            csv.tmx  | 1,2,3,4,5,6     | 1,2,-3,4,5,6  | m, line 25: "value 73" must be a tile's number, not "-3"
            csv.tmx  | 1,2,3,4,5,6     | 1,2,4294967296,4,5,6 | "value 73" must be a tile's number, not "4294967296"
            csv.tmx  | 1,2,3,4,5,6     | 1,2,3 3,4,5,6 | "value 73" must be a number, not "3 3"
            csv.tmx  | 1,2,3,4,5,6     | 1,2,3,4,5,6,1,1 | there are more tiles, where the size asks for 80
            csv.tmj  | "imagelayer"    | "Image"       | m, layers[0]: "type" must be tilelayer, objectgroup, imagelayer or group
            csv.tmx  | 1,2,3,4,5,6     | 1,2,3,4,5     | m, line 25: there are 79 tiles, where the size asks for 80
            csv.tmx  | 1,2,3,4,5,6     | 1,2,3,4,5,9   | m, line 25: the tileset "things" has no tile 2
            csv.tmx  | x="4.5"         | x="4,5"       | "x" must be a number, not "4,5"
            csv.tmx  | </imagelayer>   | ''            | the XML is broken: end tag name </map> must
            csv.tmx  | width="10" h    | width="499999" h | m, line 25: there are 80 tiles, where the size asks for 3999992
            csv.tmx  | height="8">     | height="999999"> | m, line 25: the map is over the limit of 4,194,304 cells
            zstd.tmx | KLUv            | AAAA          | m, line 25: the tiles are damaged: they are not zstd in base64
            zlib.tmx | "zlib"          | "lzma"        | m, line 25: "compression" must be zlib, gzip or zstd, not "lzma"
            csv.tmj  | "x":4.5         | "x":"left"    | m, layers[6].objects[0]: "x" must be a number, not "left"
            csv.tmj  | "infinite":false, | "infinite":false | m, line 5: the JSON is broken
            csv.tmj  | "version":"1.8" | "version":1   | m: it is JSON from before Tiled 1.2
            """)
    void anErrorNamesTheFileAndThePlace(String name, String from, String to, String message) {
        assertThatThrownBy(() -> edited(name, from, to))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("tiled/maps/m")
                .hasMessageContaining(message);
    }

    @Test
    void askingForWhatIsNotThereSaysWhatIs() {
        TiledMap map = read("csv.tmx");

        assertThatThrownBy(() -> map.layer("Ground")).hasMessageContaining("no layer \"Ground\", only [sky, ground,");
        assertThatThrownBy(() -> map.layer("sky").tile(0, 0)).hasMessage("The layer \"sky\" is no tile layer");
        assertThatThrownBy(() -> map.properties().integer("gravity", 0))
                .hasMessageStartingWith("tiled/maps/csv.tmx, line 6: \"gravity\" must be a whole number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv.tmx", "zstd.tmx", "gzip.tmj", "infinite-zlib.tmj"})
    void aDamagedFileIsReadOrRefusedByName(String name) {
        SeededRandom random = SeededRandom.of(1);
        for (int i = 0; i < 300; i++) {
            StringBuilder text = new StringBuilder(text(name));
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(i % 10 == 0 ? 9999 : 3), "" + "09-\"<,A{".charAt(random.nextInt(8)));
            try {
                parse(text.toString());
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("tiled/");
            }
        }
    }
}
