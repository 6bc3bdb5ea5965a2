package arcade.bench.serve;

import arcade.api.Key;
import arcade.bench.serve.client.PageClient;
import java.net.URI;
import java.net.http.HttpClient;

record BrowserClient(String name, PageClient page) implements Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().executor(Runnable::run).build();

    /** The role is empty unless the address is an invitation's. */
    BrowserClient(URI address, String name, String role) {
        this(name, new PageClient(HTTP, address, name, role));
    }

    @Override
    public void tap(Key key) {
        page.tap(key);
    }

    @Override
    public boolean shows(String text) {
        return page.screen().contains(text);
    }

    @Override
    public long frames() {
        return page.pictures();
    }

    @Override
    public long bytes() {
        return page.bytes();
    }

    @Override
    public void close() {
        page.close();
    }
}
