package arcade.kit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists the obstacles that overlap a box, seeing through wrapping edges and into {@link Walls}. */
final class Probe {
    private final World world;
    Obstacle[] found = {};
    int count;

    private int selfId;
    private int selfTags;
    private long shiftX;
    private long shiftY;

    Probe(World world) {
        this.world = world;
    }

    /** Empties the list. From now on it leaves out this actor, and those that share no tag with it. */
    void clear(@Nullable Actor self) {
        selfId = self == null ? 0 : self.id;
        selfTags = self == null ? 0 : self.tagBits();
        count = 0;
    }

    /** Adds the actors of a kind that overlap the box. */
    void search(Kind kind, long left, long top, long right, long bottom) {
        Grid grid = kind.grid();
        if (!world.wrap.isOn()) {
            grid.search(left, top, right, bottom, this);
        } else {
            searchCopies(grid, null, grid.largest(), left, top, right, bottom);
        }
    }

    /** Says whether two actors overlap, once one of them is grown by a margin. */
    boolean meet(Actor one, Actor other, long margin) {
        Actor box = one instanceof Walls ? other : one;
        Actor sought = one instanceof Walls ? one : other;
        if (box.hasArea() && !(sought instanceof Walls) && !world.wrap.isOn()) {
            return sought.overlaps(
                    box.left() - margin, box.top() - margin, box.right() + margin, box.bottom() + margin);
        }
        clear(null);
        if (box.hasArea()) {
            long size = Fixed.of(Math.max(sought.hitWidth, sought.hitHeight));
            searchCopies(
                    null,
                    sought,
                    size,
                    box.left() - margin,
                    box.top() - margin,
                    box.right() + margin,
                    box.bottom() + margin);
        }
        return count > 0;
    }

    /** Searches a grid, or looks at one actor, in each copy of a wrapping world that reaches into the box. */
    private void searchCopies(
            @Nullable Grid grid, @Nullable Actor only, long size, long left, long top, long right, long bottom) {
        long width = world.wrap.width;
        long height = world.wrap.height;
        for (long row = copy(top - size, height); row <= copy(bottom, height); row++) {
            for (long column = copy(left - size, width); column <= copy(right, width); column++) {
                shiftX = column * width;
                shiftY = row * height;
                if (grid != null) {
                    grid.search(left - shiftX, top - shiftY, right - shiftX, bottom - shiftY, this);
                } else if (only != null) {
                    offer(only, left - shiftX, top - shiftY, right - shiftX, bottom - shiftY);
                }
            }
        }
        shiftX = 0;
        shiftY = 0;
    }

    private static long copy(long position, long period) {
        return period == 0 ? 0 : Math.floorDiv(position, period);
    }

    void offer(Actor actor, long left, long top, long right, long bottom) {
        if (!actor.overlaps(left, top, right, bottom)
                || (selfId != 0 && (selfId == actor.id || (selfTags & actor.tagBits()) == 0))) {
            return;
        }
        if (actor instanceof Walls walls) {
            addTiles(walls, left - walls.left(), top - walls.top(), right - walls.left(), bottom - walls.top());
        } else {
            add(actor, actor.left(), actor.top(), actor.right(), actor.bottom(), Obstacle.NO_TILE, Obstacle.NO_TILE);
        }
    }

    private void addTiles(Walls walls, long left, long top, long right, long bottom) {
        int firstColumn = (int) Math.max(0, left / walls.tileWidth);
        int lastColumn = (int) Math.min(walls.columns - 1, (right - 1) / walls.tileWidth);
        int lastRow = (int) Math.min(walls.rows - 1, (bottom - 1) / walls.tileHeight);
        for (int row = (int) Math.max(0, top / walls.tileHeight); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (walls.tiles.isSolid(column, row)) {
                    long x = walls.left() + column * walls.tileWidth;
                    long y = walls.top() + row * walls.tileHeight;
                    add(walls, x, y, x + walls.tileWidth, y + walls.tileHeight, column, row);
                }
            }
        }
    }

    private void add(Actor actor, long left, long top, long right, long bottom, int column, int row) {
        if (count == found.length) {
            found = Arrays.copyOf(found, Math.max(4, 2 * count));
            for (int i = count; i < found.length; i++) {
                found[i] = new Obstacle(actor);
            }
        }
        Obstacle obstacle = found[count++];
        obstacle.actor = actor;
        obstacle.left = left + shiftX;
        obstacle.top = top + shiftY;
        obstacle.right = right + shiftX;
        obstacle.bottom = bottom + shiftY;
        obstacle.column = column;
        obstacle.row = row;
    }
}
