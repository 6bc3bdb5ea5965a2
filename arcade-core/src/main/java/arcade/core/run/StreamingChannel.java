package arcade.core.run;

import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A channel that also fetches the blocks of long sounds that listeners are coming to, so that only the game's process
 * decodes its files. Its user sees neither those requests nor their answers.
 */
final class StreamingChannel implements GameChannel {
    private record Wanted(StreamedClip clip, int block) {}

    private final GameChannel game;
    private final Map<String, StreamedClip> clips = new LinkedHashMap<>();
    private final Queue<Wanted> blocksDue = new ArrayDeque<>();
    private int othersDue;

    private StreamingChannel(GameChannel game) {
        this.game = game;
    }

    static StreamingChannel over(GameChannel game) {
        return game instanceof StreamingChannel streaming ? streaming : new StreamingChannel(game);
    }

    @Override
    public void prepare(Path jar) {
        game.prepare(jar);
    }

    @Override
    public boolean followsTrustIn(Path jar) {
        return game.followsTrustIn(jar);
    }

    @Override
    public void send(Request request) {
        if (request instanceof Request.Load) {
            clips.clear();
        }
        othersDue++;
        game.send(request);
    }

    @Override
    public boolean isIdle() {
        return blocksDue.isEmpty() ? game.isIdle() : othersDue == 0;
    }

    @Override
    public @Nullable Reply poll(long deadline) throws GameFault {
        askForBlocks();
        Reply reply = game.poll(deadline);
        for (; reply instanceof Reply.Samples samples; reply = game.poll(deadline)) {
            supply(samples);
        }
        if (reply instanceof Reply.Answer) {
            othersDue--;
        } else if (reply instanceof Reply.Loaded loaded && loaded.asset() instanceof StreamedClip clip) {
            clips.put(loaded.key().path(), clip);
        }
        return reply;
    }

    /** Fetches blocks while the channel is idle, as it is after game over, and says whether none is still due. */
    boolean stream(long deadline) throws GameFault {
        askForBlocks();
        while (!blocksDue.isEmpty() && isIdle() && game.poll(deadline) instanceof Reply.Samples samples) {
            supply(samples);
        }
        return blocksDue.isEmpty();
    }

    private void askForBlocks() {
        for (Map.Entry<String, StreamedClip> sound : clips.entrySet()) {
            StreamedClip clip = sound.getValue();
            for (OptionalInt block = clip.takeWanted(); block.isPresent(); block = clip.takeWanted()) {
                blocksDue.add(new Wanted(clip, block.getAsInt()));
                game.send(new Request.SoundBlock(sound.getKey(), block.getAsInt()));
            }
        }
    }

    private void supply(Reply.Samples samples) {
        Wanted wanted = blocksDue.remove();
        wanted.clip.supply(wanted.block, samples.samples());
    }

    @Override
    public void close() {
        game.close();
    }
}
