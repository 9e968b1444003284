<?xml version="1.0" encoding="UTF-8"?>
<Game Id="leitai-bench" Title="bench" Width="1280" Height="720" Antialiasing="Off"/>
