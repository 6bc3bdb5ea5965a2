package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.bench.serve.client.PageClient;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ServeIT extends UserTest {
    static void hideBundledGames(Arcade user) throws IOException {
        String ids = Stream.of(Arcade.STAGED.resolve("lib").toFile().list())
                .map(name -> '"' + name.replace(".jar", "") + '"')
                .collect(Collectors.joining(", "));
        user.writeSettings("hidden_games = [" + ids + "]\n");
    }

    @BeforeEach
    void installOnlyTheCounter() throws IOException {
        install(PluginJar.counterForTwo());
        hideBundledGames(user);
    }

    @Test
    void anSshKeyContinuesItsRunAfterSigtermAndGetsNothingButTheCabinet() throws IOException {
        OpenSsh ssh = new OpenSsh(folder);
        try (Tmux terminal = new Tmux(user)) {
            String modes = terminal.modes();
            URI first;
            try (Served server = new Served(user, 0)) {
                first = server.ssh;
                ssh.connect(terminal, server.ssh, true).choose("Choose a").await("YOUR NAME");
                terminal.enter("Ada").await("♦ Ada");
                terminal.resize(60, 15).await("(?i)too small|needs");
                terminal.resize(80, 24).await("♦ Ada");
                terminal.keys("Enter").await("POINTS 0");
                terminal.keys("Space").await("POINTS 1 ");
            }
            terminal.await("(?s)The server has stopped.*EXIT 1");
            assertThat(terminal.modes()).isEqualTo(modes);

            try (Served server = new Served(user, 0)) {
                assertThat(server.ssh.getUserInfo()).isEqualTo(first.getUserInfo());
                Path log = folder.resolve("ssh.log");
                ssh.connect(terminal, server.ssh, true, "-C", "-v", "-E", log.toString())
                        .await("►CONTINUE");
                assertThat(log).content().contains("compression: zlib@openssh.com");
                terminal.keys("Enter").await("POINTS 1 ");
                terminal.keys("C-c").await("EXIT 0");
                ssh.connect(terminal, server.ssh, false).await("You play as a guest");
                assertRefusals(ssh, server);
            }
        }
        assertThat(Files.getPosixFilePermissions(user.home.resolve("server/ssh/host_key")))
                .allMatch(permission -> permission.name().startsWith("OWNER"));
    }

    private void assertRefusals(OpenSsh ssh, Served server) {
        Path made = folder.resolve("made");
        String ownPort = "127.0.0.1:" + server.web.getPort();
        assertRefused("exec request failed", ssh.command(server.ssh, true), "touch " + made);
        assertRefused("subsystem request failed", ssh.command(server.ssh, true, "-s"), "sftp");
        assertRefused("stdio forwarding failed", ssh.command(server.ssh, true, "-W", ownPort));
        assertRefused(
                "remote port forwarding failed",
                ssh.command(server.ssh, true, "-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + ownPort));
        assertRefused("needs a terminal", ssh.command(server.ssh, true, "-T"));
        assertRefused(
                "Wrong code",
                ssh.command(URI.create("ssh://0123456789abcdef@127.0.0.1:" + server.ssh.getPort()), true));
        assertThat(made).doesNotExist();
    }

    private static void assertRefused(String message, List<String> ssh, String... command) {
        Tool.Result result = Tool.run(new ProcessBuilder(
                Stream.concat(ssh.stream(), Stream.of(command)).toList()));
        assertThat(result.status()).isNotZero();
        assertThat(result.out() + result.err()).contains(message);
    }

    @Test
    void fortyVisitorsComeThroughNginxWithTlsUnderASubPathAndOneAddressHasItsLimit() throws Exception {
        int port = Tool.freePort();
        List<PageClient> visitors = new ArrayList<>();
        try (Nginx nginx = new Nginx(folder, port);
                Served server = new Served(user, port, "--url", nginx.url, "--proxy", "127.0.0.1")) {
            HttpClient http = nginx.client();
            assertThat(server.web.toString()).startsWith(nginx.url.toString());
            assertThat(http.send(HttpRequest.newBuilder(server.web).build(), HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("<canvas");
            for (int i = 0; i < 40; i++) {
                visitors.add(new PageClient(
                        http, server.web, "V" + i, "", "X-Test-Address", i < 32 ? "192.0.2.1" : "192.0.2." + i));
            }
            for (int i = 0; i < 40; i++) {
                Await.match("♦ V" + i + "\n", visitors.get(i)::screen);
            }
            try (PageClient oneTooMany = new PageClient(
                    http, server.web, "Late", "", "X-Test-Address", "192.0.2.1", "X-Forwarded-For", "192.0.2.200")) {
                assertThat(oneTooMany.dismissal())
                        .succeedsWithin(Duration.ofMinutes(1))
                        .asString()
                        .startsWith("TOO_MANY");
            }
            PageClient player = visitors.get(39).tap(Key.ENTER);
            Await.match("POINTS 0", player::screen);
            Await.match("RANK 1", player.tap(Key.SPACE).tap(Key.X)::screen);
            visitors.subList(0, 39).forEach(each -> Await.match("V39", each::screen));
        } finally {
            visitors.forEach(PageClient::close);
        }
    }

    @Test
    void wrongOptionsAndATakenPortAreNamed() throws IOException {
        assertThat(user.run("serve", "--port", "sdl=1").err()).contains("the displays that listen are web, ssh");
        assertThat(user.run("serve", "--url", "ftp://x").err()).contains("give it in the form https://");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Tool.Result result = user.run("serve", "--port", "web=" + taken.getLocalPort(), "--port", "ssh=0");
            assertThat(result.status()).isNotZero();
            assertThat(result.err()).contains("cannot listen on 127.0.0.1, port " + taken.getLocalPort());
        }
    }
}
