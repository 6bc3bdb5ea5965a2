package arcade.games.summit;

/** A rectangle, by its top-left corner. Two that only touch do not overlap. */
record Box(double x, double y, double width, double height) {
    static Box around(double centerX, double centerY, double width, double height) {
        return new Box(centerX - width / 2, centerY - height / 2, width, height);
    }

    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    double centerX() {
        return x + width / 2;
    }

    double centerY() {
        return y + height / 2;
    }

    Box moved(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** Returns it larger by a margin on every side, or smaller for a negative one. */
    Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    boolean overlapsX(Box other) {
        return x < other.right() && other.x < right();
    }

    boolean overlaps(Box other) {
        return overlapsX(other) && y < other.bottom() && other.y < bottom();
    }
}
