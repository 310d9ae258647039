package example;

/** Sends a file in chunks, over a connection that needs a login. */
public class Uploader {
    public enum Link { CLOSED, OPEN, SECURE }

    static final int BUFFER = 3;

    private Link link = Link.CLOSED;
    private boolean loggedIn;
    /** @range:0..BUFFER */
    private int buffered;
    /** @range:0..12 */
    private int sent;
    private boolean committed;

    /** @before:link=CLOSED @after:link=OPEN */
    public void connect(String host) {
        require(link == Link.CLOSED);
        link = Link.OPEN;
    }

    /** @before:link=OPEN @after:link=SECURE */
    public void startTls() {
        require(link == Link.OPEN);
        link = Link.SECURE;
    }

    /**
     * Passwords never travel in the clear.
     *
     * @before:link=SECURE, loggedIn=false
     * @after:loggedIn=true
     * @args:"ada", "secret"
     */
    public void logIn(String user, String password) {
        require(link == Link.SECURE && !loggedIn && !password.isEmpty());
        loggedIn = true;
    }

    /** @before:buffered<BUFFER, committed=false @after:buffered+=1 */
    public void write(byte[] chunk) {
        require(buffered < BUFFER && !committed);
        buffered++;
    }

    /** @before:loggedIn=true, buffered>0 @after:sent+=buffered, buffered=0 */
    public void flush() {
        require(loggedIn && buffered > 0);
        sent += buffered;
        buffered = 0;
    }

    /** @before:loggedIn=true, sent>0, buffered=0 @after:committed=true */
    public void commit() {
        require(loggedIn && sent > 0 && buffered == 0);
        committed = true;
    }

    /** @before:link!=CLOSED @after:link=CLOSED, loggedIn=false */
    public void close() {
        require(link != Link.CLOSED);
        link = Link.CLOSED;
        loggedIn = false;
    }

    public Link link() { return link; }
    public boolean isLoggedIn() { return loggedIn; }
    public int buffered() { return buffered; }
    public int sent() { return sent; }
    public boolean isCommitted() { return committed; }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalStateException();
        }
    }
}
