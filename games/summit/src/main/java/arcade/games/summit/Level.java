package arcade.games.summit;

import arcade.games.summit.Thing.Kind;
import arcade.kit.formats.MapLayer;
import arcade.kit.formats.MapObject;
import arcade.kit.formats.MapTile;
import arcade.kit.formats.TiledMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the rules need of a map. It never changes. */
final class Level {
    static final List<String> NAMES = List.of(
            "Trailhead",
            "Beetle Wood",
            "Toadstool Hollow",
            "Mill Race",
            "Old Shaft",
            "Rotten Gallery",
            "The Works",
            "Furnace",
            "Glacier",
            "Windy Ridge",
            "Cloud Stair",
            "Summit");

    static final int COUNT = NAMES.size();

    private final int columns;
    private final int rows;
    private final Tile[] tiles;
    private final List<Thing> things = new ArrayList<>();
    private final Flood flood;

    Level(TiledMap map) {
        columns = map.columns();
        rows = map.rows();
        tiles = new Tile[columns * rows];
        MapLayer ground = map.layer("ground");
        for (int i = 0; i < tiles.length; i++) {
            int column = i % columns;
            int row = i / columns;
            String type = ground.tile(column, row).map(MapTile::type).orElse("air");
            boolean gem = type.equals("gem");
            tiles[i] = gem ? Tile.AIR : Tile.valueOf(type.toUpperCase(Locale.ROOT));
            if (gem) {
                Box cell = new Box(column * Tile.SIZE, row * Tile.SIZE, Tile.SIZE, Tile.SIZE);
                things.add(new Thing(Kind.GEM, cell, Thing.Path.NONE, 0, ""));
            }
        }
        for (MapObject object : map.layer("things").objects()) {
            Thing thing = Thing.of(object);
            things.add(thing.kind() == Kind.ICICLE ? thing.falling(roomBelow(thing.home())) : thing);
        }
        flood = new Flood(
                map.properties().number("avalanche", 0), map.properties().number("lava", 0));
    }

    /** Reads the map of a level, counted from 1. */
    static TiledMap map(int number) {
        String name = name(number).toLowerCase(Locale.ROOT).replace(' ', '-');
        return TiledMap.read(Level.class, "maps/" + (number < 10 ? "0" : "") + number + "-" + name + ".tmx");
    }

    static String name(int number) {
        return NAMES.get(number - 1);
    }

    private double roomBelow(Box box) {
        int row = Tile.cell(box.bottom());
        while (row < rows && !tile(Tile.cell(box.centerX()), row).isSolid()) {
            row++;
        }
        return row * Tile.SIZE - box.bottom();
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** Returns a cell's tile. There are walls beside the map, and air above and below it. */
    Tile tile(int column, int row) {
        if (column < 0 || column >= columns) {
            return Tile.EARTH;
        }
        return row < 0 || row >= rows ? Tile.AIR : tiles[row * columns + column];
    }

    Tile tileAt(double x, double y) {
        return tile(Tile.cell(x), Tile.cell(y));
    }

    boolean isSolid(Box box) {
        for (int row = Tile.cell(box.y()); row <= Tile.lastCell(box.bottom()); row++) {
            for (int column = Tile.cell(box.x()); column <= Tile.lastCell(box.right()); column++) {
                if (tile(column, row).isSolid()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Says whether a box is in spikes or water, or has dropped off the map. */
    boolean hurts(Box box) {
        for (int row = Tile.cell(box.y()); row <= Tile.lastCell(box.bottom()); row++) {
            for (int column = Tile.cell(box.x()); column <= Tile.lastCell(box.right()); column++) {
                if (tile(column, row).hurts(box.moved(-column * Tile.SIZE, -row * Tile.SIZE))) {
                    return true;
                }
            }
        }
        return box.y() > rows * Tile.SIZE;
    }

    List<Thing> things() {
        return things;
    }

    Thing first(Kind kind) {
        for (Thing thing : things) {
            if (thing.kind() == kind) {
                return thing;
            }
        }
        throw new IllegalStateException("The level has no " + kind);
    }

    Flood flood() {
        return flood;
    }
}
