package arcade.runtime.step;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.List;
import java.util.stream.Stream;

/** Values that between them set every field of the API, each differing from all the others. */
public final class Samples {
    private static final Color INK = Color.argb(0x80123456);
    private static final Sprite SPRITE = Sprite.of("ship", 3, -4);
    private static final Text TEXT = Text.of("Zoé 🙂\n\ud800", 1, 2, INK);
    private static final TileMap MAP = TileMap.of(1, 2, 2, List.of(SPRITE), new int[] {0, -1, -1, 0});
    private static final Bitmap BITMAP = Bitmap.of(1, 2, Pixels.of(3, 2, new int[] {1, 2, 3, 4, 5, -6}));
    private static final Glyph GLYPH = Glyph.of("<>", Color.RED);
    private static final Sound SOUND = Sound.play("zap");

    /** Those of API level 1. */
    static final List<Drawable> FIRST_DRAWABLES = List.of(
            Rect.of(Integer.MIN_VALUE, Integer.MAX_VALUE, 3, 4, INK),
            Rect.of(1, 2, 3, 4, INK),
            Rect.of(1, 2, 3, 4, INK).withOutline(1),
            Circle.of(1, 2, 3, INK),
            Circle.of(1, 2, 3, INK).withOutline(1),
            Line.of(1, 2, 3, 4, INK),
            Line.of(1, 2, 3, 4, INK).withThickness(2),
            Polygon.of(INK, 1, 2, 3, 4, 5, 7),
            Polygon.of(INK, 1, 2, 3, 4, 5, 7).withOutline(1),
            TEXT,
            TEXT.withAlign(Align.CENTER),
            TEXT.withAlign(Align.RIGHT),
            TEXT.withScale(2),
            TEXT.withFont("font.ttf", 16),
            TEXT.withFont("font.ttf", 17),
            SPRITE,
            SPRITE.withFrame(1),
            SPRITE.withFlip(true, false),
            SPRITE.withFlip(false, true),
            SPRITE.withScale(2, 1),
            SPRITE.withScale(1, 2),
            SPRITE.withRotation(-0.5),
            SPRITE.withTint(INK),
            SPRITE.withGlyph(GLYPH),
            SPRITE.withGlyph(GLYPH.withBackground(INK)),
            SPRITE.withGlyph(Glyph.NONE),
            MAP,
            MAP.withTileSize(8, 16),
            TileMap.of(1, 2, 2, List.of(SPRITE), new int[] {0, -1, 0, 0}),
            TileMap.of(1, 2, 2, List.of(SPRITE.withGlyph(GLYPH)), new int[] {0, -1, -1, 0}),
            Group.of(SPRITE),
            Group.of(SPRITE).withGlyph(GLYPH),
            Group.of(SPRITE.withGlyph(GLYPH)),
            Group.of(SPRITE).withOffset(1, 0),
            Group.of(SPRITE).withClip(Area.of(0, 0, 0, 0)),
            Group.of(Group.of(SPRITE).withClip(Area.of(0, 0, 0, 0))),
            Group.of(Group.of(SPRITE)).withClip(Area.of(0, 0, 0, 0)));

    static final List<Sound> FIRST_SOUNDS = List.of(
            SOUND,
            SOUND.withVolume(0.5),
            SOUND.withPan(0.5),
            SOUND.withPitch(0.5),
            SOUND.withOthersStopped(),
            Sound.loop("zap"),
            Sound.stop("zap"),
            Sound.stopAll());

    /** Those that API level 2 added. */
    static final List<Drawable> SECOND_DRAWABLES = List.of(
            SPRITE.withSource(Area.of(1, 2, 3, 4)),
            SPRITE.withSource(Area.of(0, 0, 0, 0)),
            SPRITE.withPivot(0, 0),
            SPRITE.withPivot(-1, 2),
            SPRITE.withAdditiveBlending(),
            TEXT.withSmallFont(),
            BITMAP,
            BITMAP.at(2, 1),
            BITMAP.withScale(2),
            BITMAP.withGlyph(GLYPH),
            Bitmap.of(1, 2, Pixels.of(2, 3, new int[] {1, 2, 3, 4, 5, -6})),
            Bitmap.of(1, 2, Pixels.of(0, 0, new int[0])),
            Rect.of(9, 9, 9, 9, INK).asFlash(),
            Group.of(TEXT).asFlash(),
            Group.of(TEXT).withShake(1, -2).withOffset(3, 4));

    public static final List<Drawable> DRAWABLES =
            Stream.concat(FIRST_DRAWABLES.stream(), SECOND_DRAWABLES.stream()).toList();
    public static final List<Sound> SOUNDS = Stream.concat(
                    FIRST_SOUNDS.stream(), Stream.of(Sound.loop("theme").asMusic()))
            .toList();

    private Samples() {}
}
