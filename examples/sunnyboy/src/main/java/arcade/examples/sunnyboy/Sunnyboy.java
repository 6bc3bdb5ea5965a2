package arcade.examples.sunnyboy;

import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Actor;
import arcade.kit.Game;
import arcade.kit.Waves;
import java.util.List;

/** Three suns cross the screen, one after the other. */
public final class Sunnyboy extends Game {
    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "sunnyboy", "Sunnyboy");
    }

    @Override
    protected void start() {
        world().activate(new Waves(Sun.class, 3, wave -> world().add(new Sun(), 0, 184), this::gameOver));
    }

    static final class Sun extends Actor {
        Sun() {
            super("sun", 16, 16);
        }

        @Override
        protected void run() {
            move(2, 0);
            if (isOutside()) {
                remove();
            }
        }
    }

    @Override
    protected List<Resource> resources() {
        return List.of(Resource.picture("sun", """
                .......oo.......
                ..o....oo....o..
                .ooo........ooo.
                ..o..yyyyyy..o..
                ....yyyyyyyy....
                ...yyyyyyyyyy...
                ...yykyyyykyy...
                oo.yykyyyykyy.oo
                oo.yyyyyyyyyy.oo
                ...yoyyyyyyoy...
                ...yyRyyyyRyy...
                ....yyRRRRyy....
                ..o..yyyyyy..o..
                .ooo........ooo.
                ..o....oo....o..
                .......oo.......
                """));
    }
}
