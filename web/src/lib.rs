//! lifescope as a WebAssembly module. `script/module.ts` is the other side, and `script/protocol.ts` has the messages.
//!
//! The host writes a request into the module's memory, as JSON and then the bytes of any files. It calls `answer`, and reads
//! the reply's JSON and bytes from there too.

#[macro_use]
extern crate lifescope;

mod drawing;
mod opening;
mod player;
mod protocol;
mod travel;

use std::cell::RefCell;

use lifescope::locale::{Language, phrase};
use lifescope::{Error, Result};
use serde_json::{Value, json};

use player::Player;
use protocol::Request;

thread_local! {
    /// The request, the reply's JSON, and the reply's bytes.
    static BUFFERS: RefCell<[Vec<u8>; 3]> = RefCell::default();
    static PLAYER: RefCell<Option<Player>> = RefCell::default();
}

/// Makes room for a request, and returns its address. That is 0 if there is too little memory.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|[request, ..]| {
        if request.try_reserve_exact(length).is_err() {
            return std::ptr::null_mut();
        }
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn address_of(buffer: usize) -> *const u8 {
    BUFFERS.with_borrow(|buffers| buffers[buffer].as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn length_of(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}

#[unsafe(no_mangle)]
pub extern "C" fn answer(json_length: usize) {
    BUFFERS.with_borrow_mut(|[request, reply, bytes]| {
        let request = std::mem::take(request);
        let (text, files) = request.split_at(json_length);
        bytes.clear();
        let request = serde_json::from_slice(text).map_err(|error| std::io::Error::from(error).into());
        let outcome = request.and_then(|request| PLAYER.with_borrow_mut(|it| perform(request, files, it, bytes)));
        *reply = outcome.unwrap_or_else(|error| json!({ "error": error.to_string() })).to_string().into_bytes();
    });
}

fn perform(request: Request, files: &[u8], player: &mut Option<Player>, bytes: &mut Vec<u8>) -> Result<Value> {
    match (request, &mut *player) {
        (Request::Labels { locales }, _) => {
            Language::for_locales(locales).make_current();
            Ok(include_str!("labels.txt").lines().map(|key| (key, phrase(key))).collect())
        }
        (Request::Open(source), _) => {
            let workspace = opening::read(&source, files, player.as_ref().map(Player::universe))?;
            Ok(json!(player.insert(Player::new(workspace)).about()))
        }
        (Request::Frame(input), Some(player)) => Ok(json!(player.frame(input, bytes))),
        (Request::Save, Some(player)) => player.write_start(bytes).map(|()| json!({})),
        (_, None) => Err(Error::from(std::io::Error::other(tr!("web-nothing-open")))),
    }
}
