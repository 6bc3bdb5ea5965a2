package arcade.core.serve;

import arcade.api.server.Visitor;
import arcade.core.fixtures.InProcessLauncher;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.ManualClock;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a server that does not listen, with a game for two, and visitors who come in by its codes. */
abstract class ServerFixture extends InProcessTest {
    static final String CODE = "0123456789abcdef";
    static final int MINUTE = 3600;

    Host host;
    Server server;

    @BeforeEach
    void start() throws IOException {
        install(PluginJar.counterForTwo());
        open();
    }

    private void open() {
        host = user.host();
        host.startMaintenance().join();
        server = new Server(host, () -> Optional.of(CODE));
    }

    void restart() {
        stop();
        open();
    }

    void restartWith(String settings) throws IOException {
        user.writeSettings(settings);
        restart();
    }

    @AfterEach
    void stop() {
        server.close();
        host.close();
    }

    ManualClock clock() {
        return (ManualClock) host.clock();
    }

    int gamesRunning() {
        return ((InProcessLauncher) host.launcher()).openChannels();
    }

    /** Lets steps pass, in jumps that a session takes whole. */
    void pass(Caller watched, int steps) {
        for (int left = steps; left > 0; left -= 10) {
            clock().pass(7);
            watched.send();
        }
    }

    Caller connect(Caller caller, String address, String identity, String name) {
        server.admit(Player.DISPLAY, new Visitor(CODE, address, identity, name, Optional.empty()), caller);
        return caller;
    }

    /** Connects a device, which is a guest's if its identity is empty. */
    Caller connect(String identity) {
        return connect(new Caller(clock()), "192.0.2.1", identity, "");
    }

    /** Connects somebody with a device of their own, and waits for their menu. */
    Caller visitor(String name) {
        return connect(new Caller(clock()), "192.0.2.1", name + "'s key", name).await("BEST SCORES");
    }

    Caller playing(String name) {
        return visitor(name).act("PLAY").await("POINTS 0 ");
    }

    Caller joining(String name, String owner, String role) {
        return visitor(name)
                .act("LOBBY")
                .choose(owner + " is playing Counter")
                .choose(role)
                .await("POINTS");
    }
}
