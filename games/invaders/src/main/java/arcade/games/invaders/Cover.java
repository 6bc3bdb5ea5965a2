package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.kit.show.Poster;
import java.util.List;

/** The cover: a cannon fires at the mothership and its escort, under the game's name. */
final class Cover {
    static final String PATH = "cover";

    private static final int SHIP_X = 96;
    private static final int SHIP_Y = 62;

    private Cover() {}

    static Resource picture() {
        Poster poster =
                new Poster().gradient(0, 96, Color.BLACK, Color.NIGHT).gradient(96, 96, Color.NIGHT, Color.PURPLE);
        SeededRandom random = SeededRandom.of(7);
        for (int star = 0; star < 70; star++) {
            poster.rect(random.nextInt(320), random.nextInt(150), 1, 1, star % 3 == 0 ? Color.SILVER : Color.SLATE);
        }
        poster.disc(160, 572, 402, Color.MAGENTA).disc(160, 572, 400, Color.NIGHT);
        List<Species> escort = List.of(Species.SEER, Species.MOTH, Species.DRIFTER);
        for (int i = 0; i < escort.size(); i++) {
            Resource alien = AlienArt.picture(escort.get(i));
            int x = 12 + 40 * (i % 2);
            poster.stamp(alien, 0, x, 62 + 32 * i, 2).stamp(alien, 1, 288 - x, 62 + 32 * i, 2);
        }
        return poster.stamp(BossArt.hull(Boss.Model.MOTHERSHIP), 0, SHIP_X, SHIP_Y, 2)
                .stamp(BossArt.gun(), 0, SHIP_X, SHIP_Y + 16, 2)
                .stamp(BossArt.gun(), 0, SHIP_X + Boss.Part.RIGHT_GUN.offset, SHIP_Y + 16, 2)
                .stamp(BossArt.eye(), 1, SHIP_X + Boss.Part.EYE.offset, SHIP_Y + 16, 2)
                .rect(157, 116, 6, 26, Color.SKY.withAlpha(110))
                .rect(159, 114, 2, 30, Color.WHITE)
                .stamp(Art.cannon(1), 1, 140, 150, 2)
                .title("Invaders", 12, 5, Color.MAGENTA)
                .named(PATH);
    }
}
