<?xml version="1.0" encoding="UTF-8"?>
<Game Id="leitai-samples" Title="擂台 Leitai" Scene="arena.scene" Width="1280" Height="720" Antialiasing="4x"/>
