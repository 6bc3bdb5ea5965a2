package arcade.examples.sunnyboy;

import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Actor;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Spawner;
import java.util.List;

/** Three suns cross the screen, one after the other. */
public final class Sunnyboy extends Game {
    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "sunnyboy", "Sunnyboy");
    }

    @Override
    protected void start() {
        world().activate(new Parade(3));
    }

    static final class Sun extends Actor {
        Sun() {
            super(16, 16);
        }

        @Override
        protected void run() {
            move(2, 0);
            if (isOutside()) {
                remove();
            }
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.sprite("sun", x(), y());
        }
    }

    final class Parade extends Spawner {
        private int waiting;

        Parade(int suns) {
            super(Sun.class);
            waiting = suns;
        }

        @Override
        protected void run() {
            if (count() == 0 && waiting-- > 0) {
                world().add(new Sun(), 0, 184);
            } else if (count() == 0) {
                gameOver();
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
