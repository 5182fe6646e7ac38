//! A file manager's side of a drag under X11, by the XDND protocol.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

use super::home::eventually;

/// Drops a list of URIs on a window, and waits until the window has taken it.
pub fn drop_on(display: &str, target: Window, uris: &str) -> Result<(), Box<dyn Error>> {
    let (connection, screen) = x11rb::connect(Some(display.trim()))?;
    let atom = |name: &str| connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (connection.generate_id()?, connection.setup().roots[screen].root);
    connection.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())?;
    connection.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME)?;
    let proxy = connection.get_property(false, target, atom("XdndProxy"), AtomEnum::WINDOW, 0, 1)?.reply()?;
    let receiver = proxy.value32().and_then(|mut windows| windows.next()).unwrap_or(target);
    let send = |kind: &str, [a, b, c, d]: [u32; 4]| {
        let message = ClientMessageEvent::new(32, target, atom(kind), [source, a, b, c, d]);
        connection.send_event(false, receiver, EventMask::NO_EVENT, message).unwrap().check()
    };
    send("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0])?;
    send("XdndPosition", [0, 700 << 16 | 450, 0, atom("XdndActionCopy")])?;
    loop {
        match eventually("an answer to the drag", || connection.poll_for_event().unwrap()) {
            Event::ClientMessage(message) if message.type_ == atom("XdndStatus") => send("XdndDrop", [0; 4])?,
            Event::ClientMessage(message) if message.type_ == atom("XdndFinished") => return Ok(()),
            Event::SelectionRequest(SelectionRequestEvent { time, requestor, selection, target, property, .. }) => {
                connection.change_property8(PropMode::REPLACE, requestor, property, target, uris.as_bytes())?;
                let (response_type, sequence) = (SELECTION_NOTIFY_EVENT, 0);
                let notice =
                    SelectionNotifyEvent { response_type, sequence, time, requestor, selection, target, property };
                connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?.check()?;
            }
            _ => {}
        }
    }
}
