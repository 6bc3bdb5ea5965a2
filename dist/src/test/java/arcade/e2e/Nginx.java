package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.Await;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** nginx on loopback, with TLS and the manual's location block, in front of a port. */
final class Nginx implements AutoCloseable {
    final URI url;
    private final Path certificate;
    private final Process process;

    Nginx(Path folder, int upstream) throws IOException {
        Stream.of("/usr/sbin/nginx", "openssl").forEach(Tool::require);
        int port = Tool.freePort();
        url = URI.create("https://127.0.0.1:" + port + "/arcade/");
        certificate = folder.resolve("certificate.pem");
        Tool.output(new ProcessBuilder(
                        "openssl",
                        "req",
                        "-x509",
                        "-newkey",
                        "ec",
                        "-pkeyopt",
                        "ec_paramgen_curve:P-256",
                        "-nodes",
                        "-days",
                        "1",
                        "-subj",
                        "/CN=arcade",
                        "-addext",
                        "subjectAltName=IP:127.0.0.1",
                        "-keyout",
                        "key.pem",
                        "-out",
                        certificate.toString())
                .directory(folder.toFile()));
        Matcher location = Pattern.compile("(?s)```nginx\n(.*?)```")
                .matcher(Files.readString(Arcade.CHECKOUT.resolve("docs/owners/serve.md")));
        assertThat(location.find()).isTrue();
        Path configuration = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; events {}
                http {
                  access_log off;
                  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
                  server {
                    listen 127.0.0.1:%d ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem;
                    # It stands in for visitors who come from many addresses.
                    set_real_ip_from 127.0.0.1; real_ip_header X-Test-Address;
                    %s
                  }
                }
                """.formatted(
                        port, location.group(1).replace("8640", String.valueOf(upstream))));
        process = new ProcessBuilder(
                        "/usr/sbin/nginx", "-p", folder.toString(), "-e", "stderr", "-c", configuration.toString())
                .inheritIO()
                .start();
        Await.until("nginx", () -> Files.exists(folder.resolve("nginx.pid")));
    }

    /** Returns a client that trusts its certificate. */
    HttpClient client() throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream file = Files.newInputStream(certificate)) {
            trusted.setCertificateEntry(
                    "nginx", CertificateFactory.getInstance("X.509").generateCertificate(file));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
