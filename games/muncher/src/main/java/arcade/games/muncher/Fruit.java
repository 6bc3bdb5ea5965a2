package arcade.games.muncher;

/** The prize of a level. */
enum Fruit {
    PLUM(300),
    LEMON(500),
    PEAR(800),
    MELON(1200),
    GRAPES(2000),
    PUMPKIN(3000);

    private final int points;

    Fruit(int points) {
        this.points = points;
    }

    /** Returns the fruit of a level, counted from 1. The last one stays. */
    static Fruit of(int level) {
        Fruit[] all = values();
        return all[Math.min(level, all.length) - 1];
    }

    int points() {
        return points;
    }
}
