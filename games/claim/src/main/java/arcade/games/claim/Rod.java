package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.geometry.Angles;
import arcade.kit.maze.Cell;
import org.jspecify.annotations.Nullable;

/** A straight part of a foe: its middle, and the way from there to one end. */
record Rod(double x, double y, double armX, double armY) {
    private static final double PROBE_GAP = Field.CELL / 2.0;

    static Rod at(double x, double y, double arm, double degrees) {
        return new Rod(x, y, arm * Angles.cos(degrees), arm * Angles.sin(degrees));
    }

    /** Returns a cell of this kind of ground that it lies on, if there is one. */
    @Nullable
    Cell cellOn(Field field, Ground ground) {
        int probes = 1 + (int) (Math.max(Math.abs(armX), Math.abs(armY)) / PROBE_GAP);
        for (int i = -probes; i <= probes; i++) {
            double probeX = x + armX * i / probes;
            double probeY = y + armY * i / probes;
            if (field.under(probeX, probeY) == ground) {
                return Field.cellAt(probeX, probeY);
            }
        }
        return null;
    }

    boolean touchesBorder(Field field) {
        return cellOn(field, Ground.BORDER) != null;
    }
}
